import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { ERAS } from '../../src/lib/eras/index.js';
import { neighbour } from '../../src/lib/eras/neighbour.js';
import { DEFAULT_PERSON } from '../../src/lib/model/person.js';
import { MAX_RELIEF_STEPS } from '../../src/lib/model/stage.js';
import { watchKeys } from '../../src/lib/player/keys.js';
import { Player, watchPointer, watchWheel } from '../../src/lib/player/live.js';

/** A GPU whose every frame takes `frameMs`, and that cannot draw the year in `compiling`. */
const gpu = vi.hoisted(() => ({ nowMs: 0, frameMs: 0, compiling: 0, draws: [] as any[] }));

vi.mock('../../src/lib/render/renderer.js', () => ({
  EyeRenderer: class {
    progress = 1;
    maxSidePx = 4096;
    freeAtMs = 0;
    stage: any;
    constructor(_: unknown, stage: unknown) {
      this.stage = stage;
    }
    get drawable() {
      return this.stage.era.year !== gpu.compiling;
    }
    get pending() {
      return !this.drawable;
    }
    work() {}
    get busy() {
      return gpu.nowMs < this.freeAtMs;
    }
    draw(snapshot: object) {
      gpu.draws.push({ ...snapshot, ...this.stage, queued: this.busy });
      this.freeAtMs = gpu.nowMs + gpu.frameMs;
    }
    dispose() {}
  },
}));

afterEach(() => void vi.unstubAllGlobals());

function element(): any {
  const box = { left: 0, top: 0, width: 800, height: 500, clientWidth: 800, clientHeight: 500 };
  return Object.assign(new EventTarget(), box, {
    style: { setProperty() {} },
    getBoundingClientRect: () => box,
    closest() {},
    contains: () => true,
    prepend() {},
    remove() {},
  });
}

/** The real player and its input, on just enough of a page. */
async function mount(frameMs: number) {
  Object.assign(gpu, { frameMs, compiling: 0, draws: [] });
  const [root, canvas, query] = [element(), element(), element()];
  const requests = new Map<number, (ms: number) => void>();
  let id = 0;
  const globals = {
    document: Object.assign(element(), { createElement: () => canvas }),
    devicePixelRatio: 1,
    matchMedia: () => query,
    addEventListener: root.addEventListener.bind(root),
    requestAnimationFrame: (callback: any) => (requests.set(++id, callback), id),
    cancelAnimationFrame: (id: number) => requests.delete(id),
    ResizeObserver: class {
      observe() {}
      disconnect() {}
    },
  };
  Object.entries(globals).forEach(([name, value]) => vi.stubGlobal(name, value));

  const hooks = { onframe: vi.fn(), onerror: vi.fn(), onentered: vi.fn() };
  const settings = { eras: ERAS, person: DEFAULT_PERSON, quality: 'auto' as const };
  const player = new Player(root, ERAS[0], settings, hooks);
  const listeners = new AbortController();
  const { signal } = listeners;
  const onmove = (stops: number) => player.select(neighbour(ERAS, player.timeline.selected, stops));
  const enter = () => player.enter();
  watchPointer(root, player, { signal, oniris: enter, onswipe: onmove });
  watchKeys(root, { signal, onmove, onenter: enter, onescape() {} });
  watchWheel(root, { signal, onmove });
  await vi.dynamicImportSettled();

  function frame(ms = 16) {
    gpu.nowMs += ms;
    const due = [...requests.values()];
    requests.clear();
    due.forEach((callback) => callback(gpu.nowMs));
  }
  function run(seconds: number, each?: (ms: number) => void) {
    for (let ms = 0; ms < seconds * 1000; ms += 16) frame(void each?.(ms));
  }
  function send(type: string, fields = {}) {
    const target = type.startsWith('webgl') ? canvas : root;
    target.dispatchEvent(Object.assign(new Event(type), { isPrimary: true }, fields));
  }
  function dispose() {
    listeners.abort();
    player.dispose();
  }
  return { player, hooks, query, requests, frame, run, send, dispose };
}

test('the traced eye takes over with the lids shut, and opens dark-adapted', async () => {
  const { player, run } = await mount(0);
  run(1);
  expect(player.renderer).toBe('traced');
  expect(gpu.draws[0].blink).toBe(1);
  expect(gpu.draws.find(({ blink }) => blink < 0.5).pupilMm).toBeGreaterThan(7.1);
});

test('an era chosen during the hand-over stays flat until it can be traced', async () => {
  const { player, frame, run } = await mount(0);
  while (player.timeline.phase !== 'closing') frame();
  gpu.compiling = 1995;
  player.select(ERAS[3]);
  run(1, () => expect(player.renderer).toBe('flat'));
  gpu.compiling = 0;
  run(2);
  expect([player.renderer, player.era.year]).toEqual(['traced', 1995]);
});

test('a resting eye is redrawn when only the pixel ratio changes', async () => {
  const { player, query, requests, run } = await mount(0);
  player.update({ calm: true });
  run(2);
  expect(requests.size).toBe(0);
  vi.stubGlobal('devicePixelRatio', 2);
  query.dispatchEvent(new Event('change'));
  run(0.1);
  expect(gpu.draws.at(-1)).toMatchObject({ width: 1600, pixelRatio: 2 });
});

test('on a slow GPU no frame queues, and a cut is still drawn shut in both eras', async () => {
  const { player, run } = await mount(170);
  run(3);
  player.select(ERAS[4]);
  run(3);
  const cut = gpu.draws.findIndex(({ era }) => era === ERAS[4]);
  expect([gpu.draws[cut - 1].blink, gpu.draws[cut].blink]).toEqual([1, 1]);
  expect(gpu.draws.filter(({ queued }) => queued)).toEqual([]);
});

test('a slow GPU coarsens only in a long chase, and sharpens when the gaze settles', async () => {
  const { run, send } = await mount(150);
  run(20);
  expect(gpu.draws.every(({ sceneScale }) => sceneScale === 1)).toBe(true);
  run(8, (ms) => send('pointermove', { clientX: ms % 800, clientY: 20 }));
  expect(gpu.draws.at(-1)).toMatchObject({ sceneScale: 0.5, reliefSteps: 1, width: 800 });
  run(0.8);
  expect(gpu.draws.at(-1)).toMatchObject({ sceneScale: 1, reliefSteps: MAX_RELIEF_STEPS });
});

test('while a shader takes its time, the flat eye stands in and Enter works', async () => {
  const { player, hooks, run } = await mount(0);
  run(1);
  gpu.compiling = 1981;
  player.select(ERAS[1]);
  run(4);
  expect([player.renderer, player.era.year, player.snapshot.blink]).toEqual(['flat', 1981, 0]);
  player.enter();
  run(1.5);
  expect(hooks.onentered).toHaveBeenCalledOnce();
});

test('while it stands in, the flat eye moves only for the visitor', async () => {
  const { player, run, send } = await mount(0);
  gpu.compiling = 1970;
  const first = structuredClone(player.snapshot);
  run(10);
  expect(player.snapshot).toMatchObject({ pupilMm: first.pupilMm, gazeDeg: [0, 0], seconds: 0 });
  send('pointermove', { clientX: 790, clientY: 250 });
  run(1);
  expect(player.snapshot.gazeDeg[0]).toBeGreaterThan(10);
});

test('the renderer and `onframe` both see the pupil of this frame, as adjusted', async () => {
  const { player, hooks, run } = await mount(0);
  const published = new Set();
  hooks.onframe.mockImplementation(() => published.add(player.snapshot.pupilMm));
  player.update({ adjust: (snapshot) => (snapshot.pupilMm = 20 + gpu.nowMs) });
  run(1);
  expect(gpu.draws.at(-1).pupilMm).toBe(20 + gpu.nowMs);
  expect(gpu.draws.every(({ pupilMm }) => published.has(pupilMm))).toBe(true);
});

const place = fc.integer({ min: -2000, max: 2000 });
const near = fc.oneof(place, fc.integer({ min: 200, max: 500 }));
const input = fc.oneof(
  fc.record({ ms: fc.constantFrom(0, 1, 7, 16, 100, 400, 60_000) }),
  fc.record({
    type: fc.constantFrom(...['move', 'down', 'up', 'leave', 'cancel'].map((t) => `pointer${t}`)),
    pointerType: fc.constantFrom('mouse', 'touch'),
    isPrimary: fc.boolean(),
    clientX: near,
    clientY: near,
  }),
  fc.record({
    type: fc.constant('keydown'),
    key: fc.constantFrom('ArrowLeft', 'ArrowRight', 'PageUp', 'Home', 'End', 'Enter', 'toString'),
  }),
  fc.record({ type: fc.constant('wheel'), deltaX: place, deltaY: place }),
  fc.record({ type: fc.constantFrom('webglcontextlost', 'webglcontextrestored') }),
  fc.record({ settings: fc.record({ calm: fc.boolean(), paused: fc.boolean() }) }),
);

test('under any input the state stays in range, and Enter completes exactly once', async () => {
  const inputs = fc.array(input, { minLength: 40, maxLength: 120 });
  const property = fc.asyncProperty(inputs, fc.constantFrom(0, 200, 1e9), async (inputs, ms) => {
    const { player, hooks, requests, frame, run, send, dispose } = await mount(ms);
    const { snapshot } = player;
    for (const { type, ms, settings, ...fields } of inputs as any[]) {
      if (type) send(type, fields);
      if (settings) player.update(settings);
      frame(ms);
      const { seconds, arrivalSeconds, pupilMm, gazeDeg, wobbleMm, pointer, ...levels } = snapshot;
      expect(Object.values(levels).every((level) => +level >= 0 && +level <= 1)).toBe(true);
      expect(seconds + arrivalSeconds).toBeLessThan(603);
      expect(pupilMm > 1 && pupilMm < 11.47).toBe(true);
      expect(Math.hypot(gazeDeg[0] / 20, gazeDeg[1] / 11)).toBeLessThan(1.000001);
      expect(Math.hypot(...wobbleMm)).toBeLessThan(0.250001);
      expect(Math.max(...pointer.map(Math.abs))).toBeLessThanOrEqual(1);
      expect(ERAS).toContain(player.timeline.selected);
    }
    send('keydown', { key: 'Enter' });
    run(2);
    expect(hooks.onentered).toHaveBeenCalledOnce();
    expect(hooks.onerror).not.toHaveBeenCalled();
    dispose();
    expect(requests.size).toBe(0);
  });
  await fc.assert(property, { seed: 4, numRuns: 100 });
}, 60_000);
