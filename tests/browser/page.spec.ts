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
  await page.addInitScript(() => {
    addEventListener('pageshow', ({ persisted }) => persisted && console.info('from the cache'));
  });
  await page.goto('?era=1991');
  await loader.has('renderer', 'traced');
  // Playwright loses track of a cached page, so the page itself says what becomes of it.
  const said = (text: string) => page.waitForEvent('console', (message) => message.text() === text);
  const outcome = Promise.all([said('from the cache'), said('entered')]);
  await page.addInitScript(() => addEventListener('load', () => setTimeout(() => history.back())));
  await page.evaluate(() => {
    const root = document.querySelector('[data-eye-loader]')!;
    const enter = () => root.querySelector('a')!.click();
    new MutationObserver(() => root.isConnected || console.info('entered')).observe(document.body, {
      childList: true,
      subtree: true,
    });
    addEventListener('pagehide', enter);
    setTimeout(() => location.assign('_app/version.json'));
  });
  await outcome;
});
