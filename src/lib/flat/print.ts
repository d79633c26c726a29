// The flat eye as a screen print: flat shapes in the era's five inks, laid back to front.
import { ENTER_PUPIL_SHARE, LIMBUS_RADII_MM } from '../model/anatomy.js';
import { dive } from '../model/dive.js';
import type { Colour, Era } from '../model/era.js';
import { apparentDiameterMm } from '../model/features.js';
import { clamp, mix, type Vec2 } from '../model/math.js';
import type { Person } from '../model/person.js';
import type { Snapshot } from '../model/snapshot.js';
import { arc, crescent, outline, twoArcs } from './arcs.js';
import { bend, eyelid, LID_RADII_MM, LID_SEGMENTS, openings, SCLERA_RADII_MM } from './lids.js';
import { highlights, layerOffsets } from './parallax.js';
import type { FlatParameters } from './parameters.js';
import { brow, fibres, lashes, lineScreen } from './strokes.js';

/** One pull of ink: SVG path data in face space. */
export type Shape = [path: string, ink: Colour, opacity?: number];

/** Shapes that move together. */
export type Layer = [name: string, offsetMm: Vec2, ...shapes: Shape[]];

/** The face, which keeps still. */
export function printFace({ palette, lighting }: Era, person: Person): Shape[] {
  const [pupil, iris, shade, skin] = palette.tones;
  return [
    ['M-400-400h800v800h-800z', skin],
    [lineScreen(lighting.screen, 8, 20), shade],
    [lineScreen(lighting.screen, 20, 36), iris],
    [brow(person.seed), pupil],
  ];
}

export function printEye(
  snapshot: Snapshot,
  era: Era,
  person: Person,
  flat: FlatParameters,
): Layer[] {
  const [pupil, iris, shade, skin, sclera] = era.palette.tones;
  const offsets = layerOffsets(snapshot.gazeDeg, flat);
  const { takeover } = dive(snapshot);
  const disc = (radii: Vec2, scale = -1): string => outline(crescent(radii, scale, flat.segments));
  const limbus = (share: number): Vec2 => LIMBUS_RADII_MM.map((radius) => radius * share) as Vec2;

  const openingMm = apparentDiameterMm(snapshot.pupilMm) / 2;
  const pupilRadii = limbus(ENTER_PUPIL_SHARE).map((full) =>
    mix(Math.min(openingMm, full), full, takeover),
  ) as Vec2;
  const pupilAt = offsets.pupil.map((mm, axis) =>
    mix(mm, offsets.outerIris[axis], takeover),
  ) as Vec2;
  const pupilShare = pupilRadii[0] / LIMBUS_RADII_MM[0];
  const collarette = mix(pupilShare, 0.88, person.collarette);

  const [upperOpen, lowerOpen] = openings(person, snapshot.gazeDeg, snapshot.blink);
  const upper = 2 * upperOpen - 1;
  const lower = 1 - 2 * lowerOpen;
  const lidArc = (height: number, width = 1): Vec2[] =>
    arc([LID_RADII_MM[0] * width, LID_RADII_MM[1] * height], LID_SEGMENTS);
  const bent = (points: Vec2[]): string => outline(bend(points, flat.almond));
  const band = (from: number, to: number, width = 1): string =>
    bent(
      twoArcs(lidArc(1, width), ([x, y]) => [x, y * to]).map(([x, y], i) => [
        x,
        i > LID_SEGMENTS ? y : y * from,
      ]),
    );
  const lashMm = mix(2, 5.6, person.lashes);

  return [
    [
      'sclera',
      offsets.sclera,
      [band(1, -1), shade],
      [bent(crescent(SCLERA_RADII_MM, -1, LID_SEGMENTS)), sclera],
    ],
    [
      'outer-iris',
      offsets.outerIris,
      [disc(limbus(1.07)), shade, 0.3],
      [disc(LIMBUS_RADII_MM), pupil],
      [disc(limbus(0.94)), iris],
      [fibres(person.seed, LIMBUS_RADII_MM, 0.95, collarette * 0.9, 0.3), pupil, 0.7],
    ],
    [
      'inner-iris',
      offsets.innerIris,
      [disc(limbus(collarette)), shade],
      [fibres(person.seed, LIMBUS_RADII_MM, collarette, 0.88, 0.26), skin, 0.7],
    ],
    ['pupil', pupilAt, [disc(pupilRadii), pupil]],
    ...highlights(offsets.innerIris, era.lighting.screen, flat).map(
      ({ centreMm, radiusMm }): Layer => [
        'highlight',
        centreMm,
        [disc([radiusMm, radiusMm]), sclera, 1 - takeover],
      ],
    ),
    [
      'lids',
      offsets.sclera,
      [band(upper, Math.max(upper - 0.15, lower)), pupil, 0.28],
      [bent(eyelid(lowerOpen).map(([x, y]) => [x, -y])), skin],
      [bent(eyelid(upperOpen)), skin],
      [band(1.02, 0.84, 1.1), shade],
      [band(1.04, 0.98, 1.12), pupil],
      [band(lower, lower - 0.07), sclera, 0.35],
      [band(lower - 0.07, lower - 0.11), iris],
      [band(-1, -0.95, 0.9), shade],
      [lashes(bend(lidArc(lower - 0.09), flat.almond), -1, lashMm * 0.5, 0.2), pupil],
      [band(upper + 0.1, upper - 0.01), pupil],
      [
        lashes(
          bend(lidArc(upper + 0.03), flat.almond),
          clamp(1 - 3 * snapshot.blink, -1),
          lashMm,
          0.5,
        ),
        pupil,
      ],
    ],
  ];
}
