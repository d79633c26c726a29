import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chosenEra, steadyShot } from '../../src/lab/scene.js';
import { GROUPS, LAB_SCHEMA } from '../../src/lab/schema.js';
import { readQuery, writeQuery } from '../../src/lab/settings.js';
import { ERAS } from '../../src/lib/eras/index.js';
import { storyOf } from '../../src/routes/site/stories.js';

function shot(query: string) {
  const { given } = readQuery(query);
  return steadyShot(given, chosenEra(given));
}

test('every parameter but `still` has exactly one control', () => {
  const controls = GROUPS.flatMap(({ schema }) => Object.keys(schema));
  expect(['still', ...controls].sort()).toEqual(Object.keys(LAB_SCHEMA).sort());
});

test('case, spaces and empty values are forgiven', () => {
  expect(readQuery('?VIEW=+Iris+&lightaz=-30&seed=')).toEqual({
    given: { view: 'iris', lightAz: -30 },
    problems: [],
  });
});

test('a bad or unknown parameter is named and left out', () => {
  const { given, problems } = readQuery('?blink=2&era=1984&seed=1.5&pupill=3&yaw=4');
  expect(given).toEqual({ yaw: 4 });
  expect(problems).toEqual([
    expect.stringMatching(/^blink must be a number from 0 to 1/),
    expect.stringMatching(/^era must be one of 1970, /),
    expect.stringMatching(/^seed must be a whole number/),
    expect.stringContaining('"pupill"'),
  ]);
});

test('any query, once read, survives a trip through the URL', () => {
  const entry = fc.tuple(
    fc.constantFrom(...Object.keys(LAB_SCHEMA)),
    fc.oneof(fc.string(), fc.float({ min: -2, max: 2 }).map(String)),
  );
  fc.assert(
    fc.property(fc.array(entry), (entries) => {
      const written = writeQuery(readQuery(String(new URLSearchParams(entries))).given);
      const { given, problems } = readQuery(written);
      expect([writeQuery(given), problems]).toEqual([written, []]);
    }),
    { seed: 3 },
  );
});

test('the default is 2026, and a pupil not given is the screen’s steady one', () => {
  expect(shot('').scene.era.year).toBe(2026);
  const underWhite = (given: object) => steadyShot(given, { ...ERAS[0], luminance: 1 }).snapshot;
  expect(underWhite({}).pupilMm).toBeCloseTo(2.57, 2);
  expect(underWhite({ rest: 0.408 }).pupilMm).toBeCloseTo(2.57 * 1.2, 1);
  expect(underWhite({ pupil: 6, rest: 0.4 }).pupilMm).toBe(6);
});

test('any one light parameter replaces the era’s lights with a white disc', () => {
  expect(shot('era=1991').scene.lighting).toHaveProperty('lamp');
  expect(shot('era=1991&lightEl=0').scene.lighting).toEqual({
    screen: { azimuthDeg: 0, elevationDeg: 0, sizeDeg: [20, 20], colour: '#ffffff', strength: 1 },
    room: { colour: '#ffffff', strength: 0.16 },
  });
});

test('an era with no page of its own gets one from its record', () => {
  const story = storyOf({
    ...ERAS[0],
    year: 1984,
    name: 'Plasma panel',
    medium: { shader: 'plasma' },
  });
  expect(story.headline).toContain('1984');
  expect(story.display).toContain('Plasma panel');
  expect(story.steps.join()).toContain('plasma.glsl');
});
