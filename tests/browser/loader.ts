import type { Page } from '@playwright/test';
import { buildHost } from '../host/build.js';
import { installProbe } from './probe.js';
import { expect, pixel, screenshot, test as base } from './support.js';

export { expect };

declare global {
  const host: any;
  const probe: any;
}

export const YEARS = [1970, 1981, 1991, 1995, 1997, 2000, 2003, 2009, 2013, 2026];

/** The loader as a visitor meets it, on the demo or on the host in tests/host. */
export class Loader {
  readonly page: Page;
  readonly root;
  readonly slider;
  readonly enter;

  constructor(page: Page) {
    this.page = page;
    this.root = page.locator('[data-eye-loader]');
    this.slider = this.root.getByRole('slider');
    this.enter = this.root.getByRole('link', { name: /^Enter/ });
  }

  /** Opens the host with these props. `taskCount` tasks wait in `host.attempts`. */
  async host(props: object = {}) {
    const query = new URLSearchParams({ props: JSON.stringify({ tour: false, ...props }) });
    await this.page.goto(`host/?${query}`);
    await this.page.waitForFunction(() => 'host' in window);
  }

  /** The same without WebGL, for what the traced eye has no part in. */
  async flatHost(props: object = {}) {
    await this.withoutWebGL();
    await this.host(props);
    await this.page.waitForFunction(() => host.errors.join().includes('renderer'));
  }

  async withoutWebGL() {
    await this.page.addInitScript(() => {
      const canvas: any = HTMLCanvasElement.prototype;
      const { getContext } = canvas;
      canvas.getContext = function (type: string) {
        return type === '2d' ? getContext.call(this, type) : null;
      };
    });
  }

  set(props: object) {
    return this.page.evaluate((props) => void Object.assign(host.settings, props), props);
  }

  store(name: string) {
    return this.page.evaluate((name) => {
      let value = NaN;
      host.stores()[name].subscribe((now: number) => (value = now))();
      return value;
    }, name);
  }

  /** Waits, frame by frame, for `data-NAME` to have this value. */
  async has(name: string, value: string | number) {
    const selector = `[data-eye-loader][data-${name}="${value}"]`;
    await this.page.waitForFunction((selector) => document.querySelector(selector), selector);
  }

  async isGone() {
    await this.page.waitForFunction(() => !document.querySelector('[data-eye-loader]'));
  }

  frames(count: number) {
    return this.page.evaluate((count) => probe.wait(count), count);
  }

  /** Waits for the clock to sleep, and checks that it stays asleep. */
  async comesToRest() {
    await this.page.waitForFunction(() => probe.frames.size === 0, null, { polling: 30 });
    const draws = await this.page.evaluate(() => probe.draws);
    await this.frames(20);
    expect(await this.page.evaluate(() => [probe.draws, probe.frames.size])).toEqual([draws, 0]);
  }

  /** Fails on a blank picture. Returns the colours of a grid over the eye, clear of the controls. */
  async picture() {
    const image = await screenshot(this.page);
    const grid = Array.from({ length: 1200 }, (_, i) =>
      pixel(image, image.width * (0.2 + (i % 40) / 67), image.height * (0.25 + i / 2400)),
    );
    const sums = grid.map(([red, green, blue]) => red + green + blue);
    expect(Math.max(...sums) - Math.min(...sums)).toBeGreaterThan(90);
    return grid.map(String);
  }

  /** The resting iris, in CSS pixels. */
  get iris() {
    const { width, height } = this.page.viewportSize()!;
    return { x: width / 2 + 0.9 * Math.min(width / 33, height / 25), y: height / 2 };
  }
}

export const test = base.extend<{ loader: Loader }, { serveHost: any }>({
  // eslint-disable-next-line no-empty-pattern
  serveHost: [async ({}, use) => use(await buildHost()), { scope: 'worker' }],
  loader: async ({ page, serveHost }, use) => {
    await page.route('**/host/**', serveHost);
    await page.addInitScript(installProbe);
    await use(new Loader(page));
  },
});
