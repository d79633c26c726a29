import { expect, test } from '../browser/support.js';
import { BUDGETS_KB, weighComponent, weighDemo } from './weight.js';

test('the component stays within its budgets', async () => {
  const { eager, component } = await weighComponent();
  expect.soft(eager, 'kB before the renderer loads').toBeLessThanOrEqual(BUDGETS_KB.eager);
  expect.soft(component, 'kB in all').toBeLessThanOrEqual(BUDGETS_KB.component);
});

test('the demo stays within its budget, with no image, font or model', async ({
  page,
  baseURL,
}) => {
  const { kb, types } = await weighDemo(page, baseURL);
  expect(types).toEqual(['document', 'script', 'stylesheet']);
  expect(kb, 'kB through all ten eras').toBeLessThanOrEqual(BUDGETS_KB.demo);
});
