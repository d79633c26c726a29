import { chromiumPath, SWIFTSHADER } from '../browsers.js';
import { expect, test } from './loader.js';

// Playwright normally hides scrollbars and turns the back/forward cache off.
test.use({
  viewport: { width: 400, height: 300 },
  launchOptions: {
    executablePath: chromiumPath,
    args: SWIFTSHADER,
    ignoreDefaultArgs: ['--hide-scrollbars', '--disable-back-forward-cache'],
  },
});

test('the covered site is inert, does not scroll, and does not shift', async ({ page, loader }) => {
  await loader.flatHost();
  const place = await page.locator('main').boundingBox();
  expect(await loader.root.boundingBox()).toEqual({ x: 0, y: 0, width: 400, height: 300 });
  await expect(page.locator('[inert] main')).toBeVisible();
  await page.mouse.move(100, 150);
  await page.mouse.wheel(0, 400);
  await page.keyboard.press('Space');
  await loader.has('era', 1981);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.keyboard.press('Enter');
  await loader.isGone();
  expect(await page.evaluate(() => document.documentElement.clientWidth)).toBeLessThan(400);
  expect(await page.locator('main').boundingBox()).toEqual(place);
  await page.mouse.wheel(0, 400);
  await page.waitForFunction(() => scrollY > 0);
});

test('Back from the cache never leaves the overlay stuck', async ({ page, loader }) => {
  await loader.host({ eras: [1991] });
  await loader.has('renderer', 'traced');
  await page.evaluate(() => {
    const root = document.querySelector('[data-eye-loader]')!;
    // The page leaves in the middle of Enter. Only a cached copy comes back with these listeners.
    addEventListener('pagehide', () => root.querySelector('a')!.click());
    addEventListener('pageshow', async () => {
      while (root.isConnected) await probe.wait(1);
      location.hash = 'entered';
    });
  });
  await loader.host({ open: false });
  // Playwright loses track of a cached page, so the browser's own history is asked.
  const browser = await page.context().newCDPSession(page);
  await page.evaluate(() => history.back());
  await expect
    .poll(async () => (await browser.send('Page.getNavigationHistory')).entries.at(-1)?.url)
    .toContain('#entered');
});
