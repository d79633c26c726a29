import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test, YEARS } from './loader.js';
import { pixel, screenshot } from './support.js';

async function audit(page: Page) {
  const { violations, passes } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
  expect(passes.map(({ id }) => id)).toContain('color-contrast');
}

test('axe finds nothing in any era, or on a failure', async ({ page, loader }) => {
  await loader.flatHost({ taskCount: 1, throws: true });
  await page.getByRole('button', { name: 'Pause' }).press('Enter');
  for (const era of YEARS) {
    await loader.set({ era });
    await loader.has('era', era);
    await audit(page);
  }
});

test('a screen reader hears the start and end of loading, and no chatter', async ({
  page,
  loader,
}) => {
  await loader.flatHost({ taskCount: 3, tour: true });
  const live = page.locator('[role=status], [role=alert], [aria-live], [role=progressbar]');
  await expect(live).toHaveText(['Loading.']);
  await live.evaluate((region) => {
    host.heard = [];
    const options = { characterData: true, childList: true, subtree: true };
    new MutationObserver(() => host.heard.push(region.textContent)).observe(region, options);
  });
  for (const index of [0, 1, 2]) await page.evaluate((i) => host.attempts[i].resolve(), index);
  await page.waitForFunction(() => host.settings.era > 1970);
  expect(await page.evaluate(() => host.heard)).toEqual(['Loaded. Press Enter to go in.']);
  await expect(loader.root).toBeFocused();
  await page.keyboard.press('End');
  await expect(loader.slider).toHaveAttribute('aria-valuetext', '2026, Machine vision');
  await expect(loader.slider).toBeFocused();
});

test('Tab reaches each control, with a visible focus, and never the site', async ({
  page,
  loader,
}) => {
  await loader.flatHost();
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.mouse.move(0, 0);
  await loader.root.focus();
  await loader.comesToRest();
  const unfocused = await page.screenshot();
  for (const control of [loader.slider, page.getByRole('button', { name: 'Play' }), loader.enter]) {
    await page.keyboard.press('Tab');
    await expect(control).toBeFocused();
    expect(unfocused.equals(await page.screenshot())).toBe(false);
  }
  await page.keyboard.press('Tab');
  await expect(page.locator('main :focus')).toHaveCount(0);
});

test('from 320×256 up, targets are 24 px, in view and clear of the eye', async ({
  page,
  loader,
}) => {
  await loader.flatHost({ era: 1970 });
  await page.getByRole('button', { name: 'Pause' }).click();
  const sizes =
    '320x256 320x568 390x844 568x320 640x400 844x390 720x480 768x1024 1440x900 2560x1080';
  for (const [width, height] of sizes.split(' ').map((size) => size.split('x').map(Number))) {
    await page.setViewportSize({ width, height });
    const boxes = await loader.root
      .locator('a, button, input, .caption')
      .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(14);
    // The lids reach under 7 mm from the middle, and the lashes under 10 mm.
    const eyePx = (height < 900 ? 7 : 10) * Math.min(width / 33, height / 25);
    for (const box of boxes) {
      const clear = box.top > height / 2 + eyePx || box.bottom < height / 2 - eyePx;
      const inView = box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height;
      const large = Math.min(box.width, box.height) >= 24;
      expect({ clear, inView, large }, `${width}×${height}`).toEqual({
        clear: true,
        inView: true,
        large: true,
      });
    }
  }
});

test('in forced colours the slider’s thumb and track stay visible', async ({ page, loader }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await loader.flatHost({ era: 1970, motion: 'reduced' });
  await loader.has('state', 'ready');
  const { x, y, width } = (await loader.slider.boundingBox())!;
  const image = await screenshot(page);
  expect(pixel(image, x + width / 2, y + 4)).toEqual([255, 255, 255]);
  expect(pixel(image, x + width / 2, y + 16)).toEqual([0, 0, 0]);
  expect(pixel(image, x + 20, y + 13)[1]).toBeLessThan(100);
  await page.mouse.click(x + width - 20, y + 12);
  await loader.has('era', 2026);
});

test('the controls keep clear of a notch and a home bar', async ({ page, loader }) => {
  const [width, height] = [844, 390];
  const insets = { left: 59, right: 59, bottom: 21 };
  await page.setViewportSize({ width, height });
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setSafeAreaInsetsOverride', { insets });
  await loader.flatHost();
  for (const control of [loader.root.getByText('Phosphor terminal'), loader.slider, loader.enter]) {
    const box = (await control.boundingBox())!;
    expect(box.x).toBeGreaterThanOrEqual(insets.left);
    expect(box.x + box.width).toBeLessThanOrEqual(width - insets.right);
    expect(box.y + box.height).toBeLessThanOrEqual(height - insets.bottom);
  }
});
