import { test as base, expect, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { still as stillFile } from '../still.js';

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

/** For tests that only take stills: they share one page, and so one set of compiled shaders and bakes. */
export const stillTest = test.extend<object, { sharedPage: Page }>({
  sharedPage: [
    async ({ browser }, use, { project }) => {
      const page = await browser.newPage({ baseURL: project.use.baseURL });
      await use(page);
      await page.close();
    },
    { scope: 'worker' },
  ],
  page: async ({ sharedPage, viewport }, use) => {
    await sharedPage.setViewportSize(viewport!);
    await use(sharedPage);
    for (const event of ['pageerror', 'console']) await sharedPage.removeAllListeners(event);
  },
});

export async function screenshot(page: Page) {
  return PNG.sync.read(await page.screenshot());
}

/** The sRGB bytes at a pixel, from the top left. */
export function pixel(image: PNG, x: number, y: number) {
  const at = (Math.floor(y) * image.width + Math.floor(x)) * 4;
  return [image.data[at], image.data[at + 1], image.data[at + 2]];
}

export async function still(page: Page, parameters: Record<string, string | number>) {
  return PNG.sync.read(await stillFile(page, parameters));
}
