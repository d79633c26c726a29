import { PNG } from 'pngjs';
import { expect, pixel } from './support.js';

/** The spread of brightness over the middle of the screen, where the eye is and no control. */
async function contrast(page: any) {
  const image = PNG.sync.read(Buffer.from(await page.screenshot()));
  const sums = Array.from({ length: 900 }, (_, i) =>
    pixel(image, image.width * (0.3 + (i % 30) / 75), image.height * (0.3 + i / 2700)),
  ).map(([red, green, blue]) => red + green + blue);
  return Math.max(...sums) - Math.min(...sums);
}

/** Sees a traced eye, presses Enter and lands in the site. `page` is Playwright's or Puppeteer's. */
export async function seeEyeAndEnter(page: any, url: string) {
  const until = (check: () => unknown) =>
    expect.poll(() => page.evaluate(check), { timeout: 90_000 }).toBe(true);
  await page.goto(url);
  await until(() => !!document.querySelector('[data-eye-loader][data-renderer=traced]'));
  await expect.poll(() => contrast(page)).toBeGreaterThan(120);
  await page.keyboard.press('Enter');
  await until(() => !document.querySelector('[data-eye-loader]'));
  await until(() => !!document.activeElement?.closest('[data-eye-site]'));
}
