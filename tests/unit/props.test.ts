import { expect, test } from 'vitest';
import { readEra, readProps } from '../../src/lib/svelte/props.js';

const years = (props: any) => readProps(props).eras.map(({ year }) => year);

test('ordinary variants just work', () => {
  const props: any = {
    quality: ' High ',
    timeout: '2500.5',
    eras: ['2026', 1970, 1970],
    person: { seed: '12', crypts: 0, skin: undefined },
    labels: { enter: 'Entrer', pause: undefined, 1970: 'Terminal' },
    tasks: () => {},
  };
  expect(readProps(props)).toMatchObject({
    quality: 'high',
    timeout: 2500.5,
    person: { seed: 12, crypts: 0, skin: 0.33 },
    labels: { enter: 'Entrer', pause: 'Pause', 1970: 'Terminal' },
    tasks: [props.tasks],
    complaints: [],
  });
  expect(years(props)).toEqual([1970, 2026]);
  expect(readEra(' 1995', readProps({}).eras, () => expect.unreachable()).year).toBe(1995);
});

test.each([
  [{ quality: 'ultra' }, 'quality must be one of auto, high, low, not "ultra"'],
  [{ motion: false }, 'motion must be one of auto, full, reduced'],
  [{ timeout: -1 }, 'timeout must be a number from 1 to 600000 ms'],
  [{ eras: [] }, 'eras must list some of 1970, 1981'],
  [{ eras: [1850] }, 'not "1850"'],
  [{ person: { rest: NaN } }, 'person.rest must be a number from 0.25 to 0.45'],
  [{ person: { colour: 1 } }, 'person has no field "colour". Its fields are seed, melanin'],
  [{ labels: { Enter: 'Go' } }, 'labels has no field "Enter"'],
  [{ tasks: [null] }, 'tasks[0] must be a function or a promise'],
])('%j is named, and the default is used', (props: any, message) => {
  expect(readProps(props)).toEqual({
    ...readProps({}),
    complaints: [expect.stringContaining(message)],
  });
});
