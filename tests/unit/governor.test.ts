import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_RELIEF_STEPS } from '../../src/lib/model/stage.js';
import { Governor } from '../../src/lib/player/governor.js';

/** The level after each of many frames on a device whose frame time depends on the level. */
function levels(msByLevel: number[], gpuBound: boolean, governor = new Governor()) {
  return Array.from({ length: 6000 }, () => {
    const ms = msByLevel[governor.level];
    governor.record(ms / 1000, gpuBound && ms > 17);
    return governor.level;
  });
}

const switches = (levels: number[]) => levels.filter((level, i) => level !== (levels[i - 1] ?? 0));

test('a 30 Hz cap is not taken for a slow GPU', () => {
  expect(switches(levels([33.3, 33.3, 33.3, 33.3], false))).toEqual([]);
});

test('quality comes back for good when lowering it buys nothing', () => {
  expect(switches(levels([66, 66, 66, 66], false))).toEqual([1, 2, 3, 0]);
});

test('a slow GPU steps down only as far as it must, and recovers', () => {
  const governor = new Governor();
  expect(levels([150, 120, 80, 60], true, governor).at(-1)).toBe(3);
  expect(levels([16, 16, 16, 16], true, governor).at(-1)).toBe(0);
  expect(Math.max(...levels([33, 16, 16, 16], true))).toBe(1);
});

test('a device on the edge tries full quality ever more rarely', () => {
  const history = levels([33, 16, 16, 16], true);
  expect(switches(history).length).toBeLessThan(12);
  expect(new Set(history.slice(-500)).size).toBe(1);
});

test('one hitch, or a clock that ticks every 100 ms, lowers nothing', () => {
  const governor = new Governor();
  for (let frame = 0; frame < 600; frame++) {
    governor.record(frame === 50 ? 1 : frame % 6 ? 0 : 0.1, false);
    expect(governor.level).toBe(0);
  }
});

test('at the lowest level a resting frame is still sharp, and `high` never yields', () => {
  const governor = Object.assign(new Governor(), { level: 3 });
  const sharp = {
    width: 1440,
    height: 900,
    pixelRatio: 1,
    reliefSteps: MAX_RELIEF_STEPS,
    sceneScale: 1,
  };
  expect(governor.cost('auto', 1440, 900, 1, false)).toEqual(sharp);
  expect(governor.cost('auto', 1440, 900, 1, true)).toMatchObject({ width: 1440, sceneScale: 0.5 });
  expect(governor.cost('auto', 390, 844, 3, false)).toMatchObject({ width: 390, sceneScale: 1 });
  expect(governor.cost('high', 1440, 900, 2, true)).toMatchObject({ width: 2880, sceneScale: 1 });
});

test('`auto` traces at most 2.4 megapixels, on a canvas of whole device pixels', () => {
  const side = fc.integer({ min: 0, max: 5000 });
  const ratios = fc.constantFrom(0.5, 1, 1.25, 1.5, 2, 2.625, 3, 4);
  const property = fc.property(side, side, ratios, fc.nat(3), (width, height, ratio, level) => {
    const cost = Object.assign(new Governor(), { level }).cost('auto', width, height, ratio, false);
    const divisor = ratio / cost.pixelRatio;
    expect(divisor).toBeCloseTo(Math.round(divisor), 9);
    expect(cost.width * cost.height * cost.sceneScale ** 2).toBeLessThan(2.41e6);
    expect(cost.width / cost.pixelRatio).toBeGreaterThan(width - 0.1);
    expect(Math.min(cost.width, cost.height)).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test('the canvas fits a small GPU at any quality, by a whole divisor', () => {
  const governor = Object.assign(new Governor(), { maxSidePx: 2048 });
  expect(governor.cost('high', 1440, 900, 2, false)).toMatchObject({ width: 1440, pixelRatio: 1 });
  expect(governor.cost('auto', 2560, 800, 1, false)).toMatchObject({ width: 1280, height: 400 });
});
