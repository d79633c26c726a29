import { expect, test, YEARS, type Loader } from './loader.js';

test.use({ viewport: { width: 400, height: 300 } });

async function arrivesOnSite(loader: Loader) {
  await loader.isGone();
  await expect(loader.page.locator('[data-eye-site] :focus')).toBeVisible();
  await expect(loader.page.getByRole('heading', { level: 1 })).toBeVisible();
}

test('by keyboard: ten traced eras, Enter, and the way back', async ({ page, loader }) => {
  await page.goto('?era=1970');
  await loader.has('renderer', 'traced');
  for (const year of YEARS) {
    await loader.has('era', year);
    await loader.has('renderer', 'traced');
    // The lids may still be shut, or the medium still arriving.
    await expect(() => loader.picture()).toPass({ intervals: [50] });
    await page.keyboard.press('ArrowRight');
  }
  await page.keyboard.press('Enter');
  await arrivesOnSite(loader);

  await page.getByRole('link', { name: 'Back to the eye' }).first().press('Enter');
  await loader.has('era', 2026);
  await page.keyboard.press('Escape');
  await arrivesOnSite(loader);
});

test('by mouse: ten different traced pictures, then the iris', async ({ page, loader }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await loader.has('state', 'ready');
  await loader.has('renderer', 'traced');
  const pictures = new Set();
  for (const year of YEARS) {
    await loader.root.getByRole('button', { name: `${year}` }).click();
    await loader.has('era', year);
    await page.waitForFunction(() => !document.querySelector('[data-eye-loader] .veil'));
    pictures.add(String(await loader.picture()));
  }
  expect(pictures.size).toBe(10);
  await page.mouse.click(loader.iris.x, loader.iris.y);
  await arrivesOnSite(loader);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test('ten swipes, a pinch that is left alone, then a tap', async ({ page, loader }) => {
    await loader.withoutWebGL();
    await page.goto('?era=1970');
    await loader.has('state', 'ready');
    const browser = await page.context().newCDPSession(page);
    async function swipe(...fingers: [fromX: number, toX: number][]) {
      for (const [end, type] of (['touchStart', 'touchMove', 'touchEnd'] as const).entries()) {
        const touchPoints = end < 2 ? fingers.map((x, id) => ({ x: x[end], y: 284, id })) : [];
        await browser.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
    }
    for (const year of YEARS.slice(1)) {
      await swipe([190, 90]);
      await loader.has('era', year);
    }
    await swipe([90, 250]);
    await loader.has('era', 2013);
    await swipe([60, 130], [260, 200]);
    await expect(loader.slider).toHaveValue('8');
    await page.touchscreen.tap(loader.iris.x, loader.iris.y);
    await arrivesOnSite(loader);
  });
});

test('every key, a drag of the thumb and the wheel move the timeline', async ({ page, loader }) => {
  await loader.flatHost();
  const keys = { End: 9, PageDown: 6, ArrowLeft: 5, Home: 0, PageUp: 3, ArrowUp: 4, ArrowDown: 3 };
  for (const focus of [loader.root, loader.slider]) {
    await focus.focus();
    for (const [key, stop] of Object.entries(keys)) {
      await page.keyboard.press(key);
      await expect(loader.slider).toHaveValue(`${stop}`);
    }
  }
  const { y } = (await loader.slider.boundingBox())!;
  for (const year of ['1995', '2009']) {
    const stop = (await loader.root.getByRole('button', { name: year }).boundingBox())!;
    await page.mouse.move(stop.x + stop.width / 2, y + 12, { steps: 3 });
    await (year === '1995' ? page.mouse.down() : page.mouse.up());
  }
  await loader.has('era', 2009);
  await page.mouse.wheel(0, -100);
  await loader.has('era', 2003);
});

test('the tour outlives pointer movement and a pause, but not a key', async ({ page, loader }) => {
  await page.clock.install();
  await loader.flatHost({ tour: true });
  const pass = async (seconds: number) => {
    for (let step = 0; step < seconds * 4; step++) await page.clock.fastForward(250);
    return Number(await loader.root.getAttribute('data-era'));
  };
  await page.mouse.move(30, 100);
  await page.getByRole('button', { name: 'Pause' }).click();
  const paused = await pass(2);
  expect(await pass(6)).toBe(paused);
  await page.getByRole('button', { name: 'Play' }).click();
  expect(await pass(5)).toBeGreaterThan(paused);
  await loader.root.press('x');
  const stopped = await pass(2);
  expect(await pass(6)).toBe(stopped);
  expect(stopped).toBeLessThan(2026);
});

test('an approach constricts the pupil and a hover dilates it', async ({ page, loader }) => {
  await loader.flatHost({ era: 1970 });
  // This screen holds the pupil near 5.5 mm, and hippus moves it by 0.4 mm at most.
  await page.evaluate(() => {
    Object.assign(host, { least: Infinity, reflex: 0 });
    host.stores().pupil.subscribe((mm: number) => (host.least = Math.min(host.least, mm)));
    host.stores().nearReflex.subscribe((now: number) => (host.reflex = Math.max(host.reflex, now)));
  });
  await expect(async () => {
    await page.mouse.move(2, loader.iris.y);
    await page.mouse.move(loader.iris.x, loader.iris.y, { steps: 4 });
    await page.waitForFunction(() => host.least < 5, null, { timeout: 1500 });
  }).toPass();
  expect(await page.evaluate(() => host.reflex)).toBeGreaterThan(0.5);
  const dot = () => loader.enter.locator('circle').last().getAttribute('r').then(Number);
  await expect.poll(() => loader.store('pupil'), { intervals: [100] }).toBeGreaterThan(6.1);
  expect(await loader.store('interest')).toBeGreaterThan(0.5);
  await expect(loader.enter).toHaveAttribute('data-lit', 'true');
  expect(await dot()).toBeGreaterThan((7.3 * 5.9) / 11.7);
});

test('a press that slides off the iris, or a right click, does not enter', async ({
  page,
  loader,
}) => {
  await loader.flatHost({ motion: 'reduced' });
  await page.mouse.move(loader.iris.x, loader.iris.y);
  await page.mouse.down();
  await page.mouse.move(10, 150);
  await page.mouse.up();
  await page.mouse.click(loader.iris.x, loader.iris.y, { button: 'right' });
  await loader.frames(3);
  await expect(loader.root).toHaveAttribute('data-state', 'ready');
});

test('no frames when paused, hidden, at rest under reduced motion, or entered', async ({
  page,
  loader,
}) => {
  async function drawsAgain() {
    const draws = await page.evaluate(() => probe.draws);
    await page.waitForFunction((draws) => probe.draws > draws + 40, draws);
  }
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  await loader.host({ eras: [1991] });
  await loader.has('renderer', 'traced');
  await page.getByRole('button', { name: 'Pause' }).click();
  await loader.comesToRest();
  await page.getByRole('button', { name: 'Play' }).click();
  await drawsAgain();

  await hide(true);
  await loader.comesToRest();
  await hide(false);
  await drawsAgain();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await loader.comesToRest();
  const [picture, draws] = [await loader.picture(), await page.evaluate(() => probe.draws)];
  await page.mouse.move(20, 100, { steps: 5 });
  await loader.comesToRest();
  expect([await loader.picture(), await page.evaluate(() => probe.draws)]).toEqual([
    picture,
    draws,
  ]);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await drawsAgain();

  await page.mouse.click(loader.iris.x, loader.iris.y);
  await loader.isGone();
  await loader.comesToRest();
  expect(await page.evaluate(() => probe.held().contexts)).toBe(0);
});
