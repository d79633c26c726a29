import { test as base, expect, type Page } from '@playwright/test';
import { PNG } from 'pngjs';

export { expect };

/** Playwright's `test`, failing on any console error or uncaught exception not named in `allowedErrors`. */
export const test = base.extend<{ allowedErrors: RegExp | null; consoleGuard: undefined }>({
  allowedErrors: [null, { option: true }],
  consoleGuard: [
    async ({ page, allowedErrors }, use) => {
      const errors: string[] = [];
      page.on('pageerror', (error) => errors.push(String(error)));
      page.on('console', (message) => {
        if (message.type() === 'error' || /GL_INVALID|not been supplied/.test(message.text())) {
          errors.push(message.text());
        }
      });
      await use(undefined);
      expect(errors.filter((error) => !allowedErrors?.test(error))).toEqual([]);
    },
    { auto: true },
  ],
});

export async function screenshot(page: Page) {
  return PNG.sync.read(await page.screenshot());
}

/** The sRGB bytes at a pixel, from the top left. */
export function pixel(image: PNG, x: number, y: number) {
  const at = (Math.floor(y) * image.width + Math.floor(x)) * 4;
  return [image.data[at], image.data[at + 1], image.data[at + 2]];
}

/**
 * One repeatable frame from the lab. The first call loads the page; later calls change its URL in
 * place, so that they reuse the compiled shaders and the bakes.
 */
export async function still(page: Page, parameters: Record<string, string | number>) {
  const entries = Object.entries({ still: 1, ...parameters });
  const query = `?${new URLSearchParams(entries.map(([name, value]) => [name, String(value)]))}`;
  if (page.url().includes('still=1')) {
    await page.evaluate((query) => {
      document.documentElement.removeAttribute('data-ready');
      history.replaceState(history.state, '', query);
      dispatchEvent(new PopStateEvent('popstate', { state: history.state }));
    }, query);
  } else {
    await page.goto(`lab/${query}`);
  }
  await page.locator('html[data-ready]').waitFor({ state: 'attached' });
  return screenshot(page);
}
