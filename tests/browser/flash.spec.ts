import { expect, test } from './loader.js';

const HZ = 30;

test.use({ viewport: { width: 128, height: 96 } });

/** Takes over the frame clock, presses keys, and returns each frame as 4 × 3 regions of sRGB. */
async function film([keys, holdFrames, hz]: readonly [string[], number, number]) {
  if (!host.film) {
    const requests: FrameRequestCallback[] = [];
    window.requestAnimationFrame = (callback) => requests.push(callback);
    host.film = { requests, nowMs: performance.now() };
    await probe.wait(2);
  }
  const root = document.querySelector<HTMLElement>('[data-eye-loader]')!;
  const canvas = root.querySelector('canvas')!;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
  const frames: number[][][] = [];
  for (let frame = 0; frame < 4 * hz; frame++) {
    const key = keys[Math.floor(frame / holdFrames) % keys.length];
    root.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    const { draws } = probe;
    host.film.nowMs += 1000 / hz;
    for (const callback of host.film.requests.splice(0)) callback(host.film.nowMs);
    if (probe.draws > draws) copy.drawImage(canvas, 0, 0);
    const regions = Array.from({ length: 12 }, (_, region) => {
      const { data } = copy.getImageData((region % 4) * 32, Math.floor(region / 4) * 32, 32, 32);
      const sums = [0, 0, 0];
      data.forEach((byte, i) => i % 4 < 3 && (sums[i % 4] += (byte / 255) ** 2.2 / 1024));
      return sums;
    });
    await probe.wait(1);
    const light = (1 - Number(root.style.getPropertyValue('--fade'))) ** 2.2;
    frames.push(regions.map((rgb) => rgb.map((channel) => channel * light)));
  }
  return frames;
}

/** The frames at which a signal has turned back by at least `step`. */
function swings(signal: number[], step: number) {
  let [low, high, direction] = [signal[0], signal[0], 0];
  return signal.flatMap((value, frame) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const turn = direction <= 0 && value - low >= step ? 1 : high - value >= step ? -1 : 0;
    if (!turn || turn === direction) return [];
    [low, high, direction] = [value, value, turn];
    return [frame];
  });
}

test('no key held or hammered makes over three flashes in a second', async ({ page, loader }) => {
  await loader.host({ eras: [1970, 2003, 2013] });
  await loader.has('renderer', 'traced');
  await loader.has('state', 'ready');
  const inputs: [motion: string, keys: string[], holdFrames: number][] = [
    ['full', ['End', 'Home'], 1],
    ['full', ['End', 'Home'], 20],
    // Long enough on 2003 for its flash, then away to the darkest era.
    ['full', ['Home', 'ArrowRight', ...Array(34).fill('x'), 'Home', 'x', 'x', 'x', 'x', 'x'], 1],
    ['reduced', ['End', 'Home'], 20],
  ];
  let most = 0;
  for (const [motion, keys, holdFrames] of inputs) {
    await loader.set({ motion });
    const frames = await page.evaluate(film, [keys, holdFrames, HZ] as const);
    for (let region = 0; region < 12; region++) {
      const colours = frames.map((regions) => regions[region]);
      // WCAG's thresholds: a tenth of full luminance, or 20 on its scale of saturated red.
      const luminance = colours.map(([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b);
      const red = colours.map(([r, g, b]) => Math.max(0, r - g - b) * 320);
      for (const at of [swings(luminance, 0.1), swings(red, 20)]) {
        const inSecond = at.map((first) => at.filter((f) => f >= first && f < first + HZ).length);
        most = Math.max(most, ...inSecond);
      }
    }
  }
  // A flash is a pair of opposite swings. Seeing some shows that the film was running.
  expect(most).toBeGreaterThanOrEqual(2);
  expect(most).toBeLessThanOrEqual(6);
});
