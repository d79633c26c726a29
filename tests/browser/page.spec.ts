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

test('new props leave an unbound loader where it was, and `onenter` can take the focus', async ({
  page,
  loader,
}) => {
  await loader.withoutWebGL();
  await loader.host({ open: false });
  const translate = (enter: string) =>
    page.evaluate((enter) => host.second({ tour: false, labels: { enter } }), enter);
  await translate('Enter');
  await loader.root.press('End');
  await translate('Entrer');
  await expect(loader.root.getByRole('link')).toHaveText('Entrer');
  await expect(loader.slider).toHaveValue('9');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('textbox')).toBeFocused();
  await translate('Entrar');
  expect(await loader.root.count()).toBe(0);
});

test('of two loaders, the last to leave gives the page its scrolling back', async ({
  page,
  loader,
}) => {
  await loader.flatHost();
  await page.evaluate(() => host.second({}));
  await expect(loader.root).toHaveCount(2);
  await loader.set({ open: false });
  await expect(page.locator('html')).toHaveCSS('overflow', 'hidden');
  await loader.root.press('Escape');
  await expect(page.locator('html')).toHaveCSS('overflow', 'visible');
});

test('a dialog of the host’s keeps its own keys', async ({ page, loader }) => {
  await loader.flatHost();
  await page.evaluate(() => {
    const dialog = document.body.appendChild(document.createElement('dialog'));
    dialog.append(document.createElement('textarea'));
    dialog.showModal();
  });
  await page.keyboard.type('ac');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('b');
  await expect(page.locator('textarea')).toHaveValue('abc');
  await page.keyboard.press('Escape');
  await expect(loader.slider).toHaveValue('0');
});
