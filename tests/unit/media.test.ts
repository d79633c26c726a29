import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ERAS } from '../../src/lib/eras/index.js';
import { restingSnapshot } from '../../src/lib/model/snapshot.js';
import { cellSizePx } from '../../src/lib/render/media/cells.js';
import { History } from '../../src/lib/render/media/history.js';

const read = (path: string) => readFileSync(`shaders/media/${path}`, 'utf8');
/** A shader's file, and those in its folder. */
const folder = (name: string) =>
  readdirSync('shaders/media', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.startsWith(name) && path.endsWith('.glsl'))
    .map(read);
const sceneSource = readdirSync('shaders', { recursive: true, encoding: 'utf8' })
  .filter((path) => /^(common|eye|face)\W.*\./.test(path))
  .map((path) => readFileSync(`shaders/${path}`, 'utf8'))
  .join('\n');

describe.each(ERAS)('$year', ({ medium }) => {
  test('names only functions and layers that exist, and ends on the canvas', () => {
    const source = [...folder('frame'), ...folder(medium.shader)].join('\n');
    for (const { paint, place, into } of medium.passes) {
      expect(source).toContain(`vec4 ${paint}(vec2 `);
      if (place) expect(source).toContain(`Quad ${place}(int `);
      if (into) expect(medium.layers).toHaveProperty(into);
    }
    expect(medium.passes.at(-1)!.into).toBeUndefined();
  });

  // All passes share one table of uniforms, so such a layer would replace the scene's texture.
  test('gives no layer the name of a texture that the scene keeps', () => {
    const kept = sceneSource.match(/(?<=uniform sampler2D )(?!uSource\b)\w+/g)!;
    expect(kept.filter((name) => name in (medium.layers ?? {}))).toEqual([]);
  });

  test('has cells of whole device pixels on any screen', () => {
    const side = fc.integer({ min: 1, max: 8000 });
    const pixelRatio = fc.double({ min: 0.25, max: 5, noNaN: true });
    fc.assert(
      fc.property(fc.record({ width: side, height: side, pixelRatio }), (screen) => {
        const cellPx = cellSizePx(medium, screen);
        expect(Number.isInteger(cellPx) && cellPx >= (medium.minCellPx ?? 1)).toBe(true);
      }),
      { seed: 1970 },
    );
  });
});

describe('history', () => {
  function play(hertz: number, from: number, seconds: number, calm = false) {
    const history = new History();
    for (let frame = 0; frame <= seconds * hertz; frame++) {
      const since = frame / hertz;
      history.record({
        ...restingSnapshot(),
        seconds: (from + since) % 600,
        pupilMm: 3 + since,
        calm,
      });
    }
    return history;
  }

  test.each([4, 20, 60, 144])('holds the same trace at %i Hz, across the clock’s wrap', (hertz) => {
    const history = play(hertz, 599, 2.25);
    expect(history.elapsedSeconds).toBeCloseTo(1 / hertz);
    expect(history.phase).toBeCloseTo(0.5);
    for (let age = 0; age <= 22; age++) expect(history.pupilMm[age]).toBeCloseTo(5.2 - age / 10);
  });

  test('leaves nothing to trail under reduced motion', () => {
    const history = play(60, 0, 1, true);
    expect(history.elapsedSeconds).toBeGreaterThan(5);
    expect(new Set(history.pupilMm)).toEqual(new Set([4]));
  });

  test('keeps the trace while paused', () => {
    const history = play(60, 0, 1);
    const trace = [...history.pupilMm];
    history.record({ ...restingSnapshot(), seconds: 1, pupilMm: 4 });
    expect(history.pupilMm).toEqual(trace);
    expect(history.elapsedSeconds).toBeGreaterThan(5);
  });
});
