import { expect, test, type Loader } from './loader.js';

test.use({ viewport: { width: 400, height: 300 } });

const STILL = { eras: [1991], motion: 'reduced' };

async function flatEyeLetsIn(loader: Loader) {
  await loader.has('renderer', 'flat');
  await loader.picture();
  await loader.page.keyboard.press('End');
  await loader.has('era', 2026);
  await loader.page.keyboard.press('Enter');
  await loader.isGone();
}

test('a lost context gives the flat eye, and a restored one the same picture', async ({
  page,
  loader,
}) => {
  await loader.host(STILL);
  await loader.has('renderer', 'traced');
  await loader.comesToRest();
  const traced = await loader.picture();
  await page.evaluate(() => {
    host.context = probe.contexts[0].getExtension('WEBGL_lose_context');
    host.context.loseContext();
  });
  await loader.has('renderer', 'flat');
  expect(await loader.picture()).not.toEqual(traced);
  await page.evaluate(() => host.context.restoreContext());
  await loader.has('renderer', 'traced');
  await loader.comesToRest();
  expect(await loader.picture()).toEqual(traced);
  expect(await page.evaluate(() => host.errors)).toEqual([]);
});

test('a context lost during preparation is restored too', async ({ page, loader }) => {
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { linkProgram } = prototype;
    prototype.linkProgram = function () {
      prototype.linkProgram = linkProgram;
      const context = this.getExtension('WEBGL_lose_context')!;
      const restore = () => setTimeout(() => context.restoreContext());
      this.canvas.addEventListener('webglcontextlost', restore, { once: true });
      context.loseContext();
    };
  });
  await loader.host(STILL);
  await loader.has('renderer', 'traced');
  expect(await page.evaluate(() => host.errors)).toEqual([]);
});

test('no WebGL2: `onerror` says why, and the flat eye works', async ({ page, loader }) => {
  await loader.flatHost({ motion: 'reduced' });
  expect(await page.evaluate(() => host.errors)).toEqual([expect.stringContaining('WebGL2')]);
  await flatEyeLetsIn(loader);
});

test('a shader that will not link: the same', async ({ page, loader }) => {
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { shaderSource } = prototype;
    prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, `${source}\nnonsense`);
    };
  });
  await loader.host({ motion: 'reduced' });
  await loader.has('state', 'ready');
  expect(await page.evaluate(() => host.errors)).toEqual([expect.stringMatching(/^renderer: /)]);
  expect(await page.evaluate(() => probe.held().contexts)).toBe(0);
  await flatEyeLetsIn(loader);
});

test.describe(() => {
  test.use({ allowedErrors: /ERR_FAILED/ });

  for (const file of ['traced.js', 'live.js'])
    test(`${file} fails to download: the same`, async ({ page, loader }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await loader.host({ motion: 'reduced' });
      await loader.has('state', 'ready');
      expect(await page.evaluate(() => host.errors)).toEqual([expect.stringContaining(file)]);
      await flatEyeLetsIn(loader);
    });
});

test('a GPU that never finishes keeps nobody out', async ({ page, loader }) => {
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    prototype.getSyncParameter = () => prototype.UNSIGNALED;
    prototype.clientWaitSync = () => prototype.TIMEOUT_EXPIRED;
  });
  await loader.host({ motion: 'reduced' });
  await page.waitForFunction(() => probe.builds > 0);
  await flatEyeLetsIn(loader);
});

test('40 mounts leave nothing behind, and the host’s canvas lives', async ({ page, loader }) => {
  await loader.host({ open: false, taskCount: 1, timeout: 600_000 });
  const { before, after } = await page.evaluate(async () => {
    host.mount(false);
    await probe.wait(2);
    host.settings.open = true;
    document.createElement('canvas').getContext('webgl2');
    const before = probe.held();
    for (let mount = 0; mount < 40; mount++) {
      const contexts = probe.contexts.length;
      host.mount(true);
      // Every other mount lives to make its context; the rest go while the renderer is on its way.
      await Promise.resolve();
      while (mount % 2 && probe.contexts.length === contexts) await probe.wait(1);
      document.querySelector('[data-eye-loader]')!.dispatchEvent(new WheelEvent('wheel'));
      host.mount(false);
      await Promise.resolve();
    }
    await probe.wait(3);
    return { before, after: probe.held() };
  });
  expect(before).toMatchObject({ contexts: 1, frames: 0, timers: 0 });
  expect(after).toEqual(before);
  expect(await page.evaluate(() => probe.contexts[0].isContextLost())).toBe(false);
  await expect(page.locator('html')).toHaveCSS('overflow', 'visible');
});

test('resizing blanks and bakes nothing, and keeps whole device pixels', async ({
  page,
  loader,
}) => {
  await loader.host(STILL);
  await loader.has('renderer', 'traced');
  await loader.comesToRest();
  const builds = await page.evaluate(() => probe.builds);
  for (const height of [356, 301, 357]) {
    await page.setViewportSize({ width: 400, height });
    expect((await page.locator('canvas').boundingBox())!.height).toBeGreaterThanOrEqual(height);
    await loader.picture();
    await expect(page.locator('canvas')).toHaveAttribute('height', `${height}`);
    await expect(loader.slider).toBeInViewport({ ratio: 1 });
  }
  expect(await page.evaluate(() => probe.builds)).toBe(builds);

  const browser = await page.context().newCDPSession(page);
  for (const [step, deviceScaleFactor] of [1, 1.25, 1.5, 2, 3].entries()) {
    const metrics = { width: 321 + 2 * step, height: 257, deviceScaleFactor, mobile: false };
    await browser.send('Emulation.setDeviceMetricsOverride', metrics);
    await loader.frames(2);
    await loader.comesToRest();
    const [devicePx, canvasPx] = await page
      .locator('canvas')
      .evaluate((at: any) => [at.getBoundingClientRect().width * devicePixelRatio, at.width]);
    expect(canvasPx).toBe(Math.ceil(metrics.width * deviceScaleFactor));
    expect(Math.abs(devicePx - canvasPx)).toBeLessThan(0.1);
  }
});

test('blocked storage throws nothing', async ({ page, loader }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'sessionStorage', { get: () => JSON.parse('blocked') });
  });
  await loader.flatHost({ remember: true });
  await page.keyboard.press('Escape');
  await expect(page.locator('#entries')).toHaveText('1');
});

test('one wheel gesture is one era, and the browser keeps its own', async ({ loader }) => {
  await loader.flatHost({ era: 1995 });
  const prevented = await loader.root.evaluate(async (root) => {
    const init = { bubbles: true, cancelable: true };
    const theirs = [
      new WheelEvent('wheel', { ...init, deltaY: -200, ctrlKey: true }),
      new KeyboardEvent('keydown', { ...init, key: 'ArrowLeft', altKey: true }),
      new KeyboardEvent('keydown', { ...init, key: 'PageDown', ctrlKey: true }),
    ].filter((event) => !root.dispatchEvent(event));
    for (let deltaY = 120; deltaY > 1; deltaY *= 0.85) {
      root.dispatchEvent(new WheelEvent('wheel', { ...init, deltaY }));
      await probe.wait(1);
    }
    return theirs.length;
  });
  expect(prevented).toBe(0);
  await expect(loader.slider).toHaveValue('4');
  await expect(loader.root).toHaveCSS('touch-action', 'pinch-zoom');
});
