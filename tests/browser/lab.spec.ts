import AxeBuilder from '@axe-core/playwright';
import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { expect, pixel, test } from './support.js';

test.use({ viewport: { width: 1000, height: 600 } });

const QUIET = 'lab/?renderer=flat&paused=1';
const slider = (page, name) => page.getByRole('slider', { name });
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('the keyboard tunes the eye, the URL keeps it, and reset lets it go', async ({ page }) => {
  await page.goto(QUIET);
  const highlights = page.locator('[data-layer=highlight]');
  await expect(highlights).toHaveCount(1);
  await slider(page, 'Highlights').press('ArrowRight');
  await slider(page, 'Highlights').press('ArrowRight');
  await expect(highlights).toHaveCount(3);
  await page.getByRole('radio', { name: '2026' }).press('ArrowLeft');
  await expect(page).toHaveURL(/highlights=3&era=2013$/);

  await page.reload();
  await expect(highlights).toHaveCount(3);
  await expect(page.getByRole('radio', { name: '2013' })).toBeChecked();
  await button(page, 'Reset Highlights').press('Enter');
  await expect(highlights).toHaveCount(1);
  await expect(slider(page, 'Highlights')).toBeFocused();
  await button(page, 'Reset').press('Enter');
  await expect(page).toHaveURL(/lab\/$/);
  await expect(page.getByRole('radio', { name: '2026' })).toBeChecked();
});

test('a bad value, in the URL or typed, gets a message and the default', async ({ page }) => {
  await page.goto(`${QUIET}&melanin=7&seed=<b>x</b>`);
  await expect(page.getByRole('alert')).toContainText('melanin must be a number from 0 to 1');
  await expect(page.getByRole('alert')).toContainText('not "<b>x</b>"');
  await expect(slider(page, 'Seed')).toHaveValue('7');

  const typed = page.getByRole('textbox', { name: 'Pupil, typed', exact: true });
  await typed.fill('40');
  await typed.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(/^pupil must be a number from 1 to 11 mm/);
  await expect(typed).toHaveValue('');
  await typed.fill('6.5');
  await typed.press('Enter');
  await expect(page.locator('[data-pupil]')).toHaveText('6.50');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('each button provokes the rig, the plot shows it, and pause holds it', async ({ page }) => {
  await page.clock.install();
  await page.setViewportSize({ width: 390, height: 600 });
  await page.goto('lab/?renderer=flat&era=1970');
  await page.locator('[data-cause=light]').filter({ hasText: /^5\./ }).waitFor();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  const after = async (name, ms) => {
    await button(page, name).click();
    await page.clock.runFor(ms);
  };
  const share = async (cause) => Number(await page.locator(`[data-cause=${cause}]`).textContent());
  const reading = async (name) => Number(await page.locator(`[name=${name}]`).inputValue());

  await page.clock.runFor(300);
  await after('Flash', 380);
  expect(await share('flash')).toBeLessThan(-0.1);
  const [yaw, pitch] = [await reading('yaw'), await reading('pitch')];
  await after('Saccade', 1000);
  expect(
    Math.hypot((await reading('yaw')) - yaw, (await reading('pitch')) - pitch),
  ).toBeGreaterThan(1);
  await after('Blink', 90);
  expect(await reading('blink')).toBeGreaterThan(0.5);
  await after('Enter', 700);
  expect(await share('enter')).toBeGreaterThan(4);
  expect(
    (await page.locator('polyline').first().getAttribute('points'))!.split(' ').length,
  ).toBeGreaterThan(20);
  await page.clock.runFor(700);
  expect(await reading('enter')).toBe(0);

  await page.getByRole('checkbox', { name: 'Paused' }).check();
  await page.clock.runFor(50);
  const held = await reading('time');
  await page.clock.runFor(500);
  expect(await reading('time')).toBe(held);
});

test('a new person reaches the live traced eye, and both eyes can be saved', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await page.goto('lab/?paused=1&medium=0&skin=0&blink=0');
  await expect(page.locator('canvas')).toBeVisible();
  const cheek = async () => pixel(PNG.sync.read(await page.screenshot()), 195, 215)[0];
  await expect.poll(cheek).toBeGreaterThan(90);
  const light = await cheek();
  await slider(page, 'Skin depth').press('End');
  await expect.poll(cheek).toBeLessThan(0.8 * light);

  // Tuning the flat eye brings it into view.
  await slider(page, 'Almond shape').press('Home');
  await expect(page.getByRole('radio', { name: 'both' })).toBeChecked();
  const download = page.waitForEvent('download');
  await button(page, 'Save PNG').click();
  const saved = PNG.sync.read(await readFile(await (await download).path()));
  expect([saved.width, saved.height]).toEqual([2880, 900]);
  for (const left of [0, 1440]) {
    const [pupil, white] = [pixel(saved, left + 775, 465), pixel(saved, left + 1010, 465)];
    expect(white[1] - pupil[1]).toBeGreaterThan(60);
  }
});

test('the person is copied as props', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${QUIET}&seed=42&lashes=0.9`);
  await button(page, 'Copy person').click();
  await expect(page.getByRole('status')).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^person=\{\{ seed: 42, melanin: .*, lashes: 0\.9 \}\}$/,
  );
});

test('axe finds nothing, and a phone keeps the eye in view with nothing off the side', async ({
  page,
}) => {
  await page.goto(`${QUIET}&yaw=3&view=eras`);
  await expect(page.locator('figure')).toHaveCount(10);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.setViewportSize({ width: 320, height: 568 });
  await slider(page, 'Segments per arc').focus();
  await expect(slider(page, 'Segments per arc')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('img', { name: /^The eye/ })).toBeInViewport({ ratio: 1 });
  expect(await page.locator('.desk').evaluate((desk) => desk.scrollWidth - desk.clientWidth)).toBe(
    0,
  );
});
