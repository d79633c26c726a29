import { chromium } from '@playwright/test';
import { build } from 'vite';
import { chromiumPath, SWIFTSHADER } from '../browsers.js';
import { watchDownloads } from '../package/weight.js';
import { cut, follow, still } from './gestures.js';
import { installProbe } from './probe.js';

const YEARS = [1970, 1981, 1991, 1995, 1997, 2000, 2003, 2009, 2013, 2026];
const ENTER_SHARES = [0.1, 0.25, 0.4, 0.48, 0.55, 0.62, 0.7];
/** The script's work does not depend on the size, and small frames come quickly. */
const SCRIPT_VIEWPORT = { width: 320, height: 256 };
const SCRIPT_FRAMES = 15;
/** Debian's launcher forces page painting onto the GPU, which here is the same software renderer. */
const FLAGS = [...SWIFTSHADER, '--disable-gpu-rasterization'];
const PROBE_URL = 'bench-probe';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const times = (frames) => frames.map(({ ms }) => ms);
const worstMs = (frames) => Math.max(...times(frames));

/** Lends a page in a browser of its own, so that no shader comes from a cache. */
export async function withPage(viewport, use) {
  await using browser = await chromium.launch({ executablePath: chromiumPath, args: FLAGS });
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(180_000);
  return await use(page);
}

function withProbe(viewport, use) {
  return withPage(viewport, async (page) => {
    await page.addInitScript(`(${installProbe})()\n//# sourceURL=${PROBE_URL}`);
    const failure = page
      .waitForEvent('console', {
        predicate: (line) => line.text().startsWith('era-eye:'),
        timeout: 0,
      })
      .then((line) => Promise.reject(new Error(line.text())));
    return Promise.race([use(page), failure]);
  });
}

/** Returns the milliseconds from navigation to the end of the first traced frame. */
async function open(page, url) {
  await page.goto(url);
  const timed = await page.waitForFunction(() => window.bench.firstFrameMs, null, { polling: 200 });
  return timed.jsonValue();
}

/** Stops the clock, and steps it until every era is compiled and rehearsed. The lab shows no progress. */
function takeClock(page) {
  return page.evaluate(async () => {
    const { bench } = window;
    const loading = () => document.querySelector('[data-state=loading]');
    bench.takeClock();
    while (loading() || bench.steps < bench.lastLinkStep + 20) await bench.step(0.1);
  });
}

/** Cuts to each era in turn, from 1970, and calls `measure` once it has arrived. */
async function eachEra(page, url, measure) {
  const firstFrameMs = await open(page, `${url}?era=1970&quality=high`);
  await takeClock(page);
  const eras = [];
  // The first era comes last, so that it too has a cut leading to it.
  for (const year of [...YEARS.slice(1), YEARS[0]]) {
    await page.keyboard.press(year === YEARS[0] ? 'Home' : 'ArrowRight');
    eras.push({ year, ...(await page.evaluate(cut, year)), ...(await measure()) });
  }
  return { firstFrameMs, eras };
}

export function browserVersion() {
  return withPage(null, (page) => page.context().browser().version());
}

/** The copy and the three.js eye at each size, in milliseconds. */
export async function timeYardsticks(viewports) {
  const lib = { entry: 'tests/bench/yardsticks.js', formats: ['iife'], name: 'yardsticks' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib },
  });
  return withPage(null, async (page) => {
    await page.addScriptTag({ content: output[0].code });
    const time = async (name, size) =>
      median(await page.evaluate(([name, size]) => window.yardsticks[name](size), [name, size]));
    const results = [];
    for (const size of viewports) results.push({ threeMs: await time('timeThree', size) });
    // A browser that is still starting slows the copy, which would flatter every ratio.
    for (const [at, size] of viewports.entries()) {
      results[at].copyMs = Math.min(await time('timeCopy', size), await time('timeCopy', size));
    }
    return results;
  });
}

/** Start-up, GPU memory and each era's frames, at `quality=high`. */
export function timeLoader(url, viewport) {
  return withProbe(viewport, async (page) => {
    const { firstFrameMs, eras } = await eachEra(page, url, async () => ({
      whole: await page.evaluate(follow, { count: 7 }),
      parts: await page.evaluate(follow, { count: 3, byPass: true }),
    }));
    const summaries = eras.map(({ year, whole, parts, arrival }, at) => ({
      year,
      followMs: median(times(whole)),
      // An era's own blink is the one that closes on it.
      blinkMs: worstMs(eras[(at + 1) % eras.length].blink),
      cutMs: worstMs(arrival),
      passesMs: Object.keys(parts[0].passes).map((name) => [
        name,
        median(parts.map(({ passes }) => passes[name] ?? 0)),
      ]),
    }));
    const peakBytes = await page.evaluate(() => window.bench.peakBytes);

    await open(page, `${url}lab/?still=1`);
    await takeClock(page);
    for (const era of summaries) {
      await page.evaluate(still, `era=${era.year}`);
      const frames = [];
      for (const share of ENTER_SHARES)
        frames.push(await page.evaluate(still, `era=${era.year}&enter=${share}`));
      era.enterMs = worstMs(frames);
    }
    return { firstFrameMs, peakBytes, eras: summaries.sort((a, b) => a.year - b.year) };
  });
}

/** The longest wait from a key to the next paint, pressing keys all through a default start-up. */
export function timeInput(url, viewport) {
  return withProbe(viewport, async (page) => {
    await page.goto(url, { waitUntil: 'commit' });
    const ready = page.locator('[data-state=ready][data-renderer=traced]');
    for (let press = 0; !(await ready.count()); press++) {
      await page.keyboard.press(press % 2 ? 'Shift+Tab' : 'Tab', { delay: 50 });
    }
    return page.evaluate(() => window.bench.slowestInputMs);
  });
}

/** The bytes that a heap profile lays at the door of the page's own scripts. */
function ownBytes({ callFrame, selfSize, children }, callerIsOwn = false) {
  const own = callFrame.url ? callFrame.url.startsWith('http') : callerIsOwn;
  return children.reduce((sum, child) => sum + ownBytes(child, own), own ? selfSize : 0);
}

/** Main-thread time and garbage for one frame of following, in the median era. */
export function timeScript(url) {
  return withProbe(SCRIPT_VIEWPORT, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    const { eras } = await eachEra(page, url, async () => {
      await devtools.send('HeapProfiler.startSampling', {
        samplingInterval: 512,
        includeObjectsCollectedByMajorGC: true,
        includeObjectsCollectedByMinorGC: true,
      });
      const steps = await page.evaluate(() => window.bench.steps);
      await page.evaluate(follow, { count: SCRIPT_FRAMES });
      const sampled = (await page.evaluate(() => window.bench.steps)) - steps;
      const { profile } = await devtools.send('HeapProfiler.stopSampling');
      const frames = await page.evaluate(follow, { count: SCRIPT_FRAMES });
      return {
        bytes: ownBytes(profile.head) / sampled,
        ms: median(frames.map(({ scriptMs }) => scriptMs)),
      };
    });
    return {
      scriptMs: median(eras.map(({ ms }) => ms)),
      allocatedBytes: median(eras.map(({ bytes }) => bytes)),
    };
  });
}

/** Any page that shows the eye, with its default settings. */
export function timePage(url, viewport) {
  return withProbe(viewport, async (page) => {
    const weigh = watchDownloads(page);
    const firstFrameMs = await open(page, url);
    // Ends the tour.
    await page.keyboard.press('Shift');
    await takeClock(page);
    await page.evaluate(async () => {
      for (let second = 0; second < 3; second++) await window.bench.step(1);
    });
    const followMs = median(times(await page.evaluate(follow, { count: 7 })));
    const canvas = await page.evaluate(
      () => `${window.bench.canvas().width}×${window.bench.canvas().height}`,
    );
    return { firstFrameMs, followMs, canvas, kb: (await weigh()).kb };
  });
}
