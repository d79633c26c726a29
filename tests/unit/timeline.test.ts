import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ERAS } from '../../src/lib/eras/index.js';
import { Timeline } from '../../src/lib/eras/timeline.js';
import { Rig } from '../../src/lib/rig/rig.js';
import { changes, trace } from './rig-support.js';

function stage(hz = 60) {
  const rig = new Rig(1, ERAS[0].luminance);
  const timeline = new Timeline(rig, ERAS, ERAS[0]);
  function run(seconds: number, input = () => {}) {
    const frame = () => {
      input();
      timeline.step(1 / hz);
      return { ...rig.snapshot, year: timeline.shown.year };
    };
    return trace(rig, seconds, frame, hz);
  }
  return { rig, timeline, run };
}

test('the tour shows each era for about three seconds and stops at 2026', () => {
  const { timeline, run } = stage();
  timeline.touring = true;
  const years = run(40).map(({ year }) => year);
  const order = [1970, 1981, 1991, 1995, 1997, 2000, 2003, 2009, 2013, 2026];
  expect([...new Set(years)]).toEqual(order);
  for (const frames of changes(order.map((year) => years.indexOf(year)))) {
    expect(Math.abs(frames / 60 - 3)).toBeLessThan(0.3);
  }
  expect(timeline.touring).toBe(false);
});

test.each(['paused', 'calm'])('the tour waits while %s', (setting) => {
  const { rig, timeline, run } = stage();
  timeline.touring = true;
  Object.assign(rig, { [setting]: true });
  expect(run(10).at(-1)?.year).toBe(1970);
});

test.each([2, 7, 60, 144])('at %i Hz the lid is seen shut on both sides of a cut', (hz) => {
  const { timeline, run } = stage(hz);
  timeline.selected = ERAS[3];
  const frames = run(3);
  const cut = frames.findIndex(({ year }) => year === 1995);
  expect([frames[cut - 1].blink, frames[cut].blink]).toEqual([1, 1]);
  expect(frames[cut].arrivalSeconds).toBe(0);
  expect(frames.at(-1)?.blink).toBe(0);
});

test('scrubbing queues no blinks: the next cut goes to the latest choice', () => {
  const { timeline, run } = stage();
  let frame = 0;
  const scrub = run(0.5, () => (timeline.selected = ERAS[Math.floor(frame++ / 3)]));
  const years = [...scrub, ...run(3)].map(({ year }) => year);
  expect([...new Set(years)]).toEqual([1970, expect.any(Number), 2026]);
});

test('2003 fires its flash once, with the eye open, and never under reduced motion', () => {
  for (const calm of [false, true]) {
    const { rig, timeline, run } = stage();
    rig.calm = calm;
    timeline.selected = ERAS[6];
    const frames = run(8);
    expect(changes(frames.map(({ flash }) => flash)).filter((step) => step > 0)).toHaveLength(
      calm ? 0 : 1,
    );
    expect(frames.filter(({ flash, blink }) => flash && blink)).toEqual([]);
  }
});

test('no input makes more than six changes of brightness in a second', () => {
  const input = fc.tuple(fc.integer({ min: 0, max: 11 }), fc.integer({ min: 1, max: 50 }));
  const property = fc.property(fc.array(input, { minLength: 20 }), (inputs) => {
    const { rig, timeline, run } = stage();
    const frames = inputs.flatMap(([choice, held]) =>
      run(held / 60, () => {
        if (choice === 10) rig.fireBlink();
        else if (choice === 11) rig.fireFlash();
        else timeline.selected = ERAS[choice];
      }),
    );
    const lid = changes(frames.map(({ blink }) => Number(blink > 0.5)));
    const flash = changes(frames.map(({ flash }) => flash));
    const era = changes(frames.map(({ year }) => year));
    const at = lid.flatMap((_, i) => [lid[i], flash[i], era[i]].filter(Boolean).map(() => i));
    at.slice(6).forEach((frame, i) => expect(frame - at[i]).toBeGreaterThan(60));
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});
