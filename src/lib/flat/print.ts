// The flat eye as a screen print: flat shapes in the era's five inks, laid back to front.
import { ENTER_PUPIL_SHARE, LIMBUS_RADII_MM } from '../model/anatomy.js';
import { dive } from '../model/dive.js';
import type { Colour, Era } from '../model/era.js';
import { apparentDiameterMm } from '../model/features.js';
import { clamp, mix, type Vec2 } from '../model/math.js';
import type { Person } from '../model/person.js';
import type { Snapshot } from '../model/snapshot.js';
import { arc, crescent, outline } from './arcs.js';
import { bend, eyelid, LID_RADII_MM, LID_SEGMENTS, openings, SCLERA_RADII_MM } from './lids.js';
import { highlights, layerOffsets, type Offsets } from './parallax.js';
import type { FlatParameters } from './parameters.js';
import {
  brow,
  cut,
  fibres,
  lashes,
  lidContours,
  lineScreen,
  repeat,
  roundness,
} from './strokes.js';

const WHITE_REACH_MM = 11.4;
const EVERYWHERE = 'M-400-400h800v800h-800z';
const CARUNCLE = cut([-13.9, -1.95], [-11.7, -1.65], 0, 1.05);
const RED_REFLEX = '#e8321e';
const FLASH_OPACITY = 0.3;

/** One pull of ink: SVG path data in face space. */
export type Shape = [path: string, ink: Colour, opacity?: number];

/** Shapes that move together. */
export type Layer = [name: string, offsetMm: Vec2, ...shapes: Shape[]];

/** The face, which keeps still. */
export function printFace({ palette, lighting }: Era): Shape[] {
  const [pupil, , shade, skin] = palette.tones;
  return [
    [EVERYWHERE, skin],
    [lineScreen(lighting.screen, 8.8, 17), shade],
    [lineScreen(lighting.screen, 15, 33), pupil, 0.5],
    [brow(), pupil],
  ];
}

/** An ink that is left out unless it would show. */
function wash(path: string, ink: Colour, opacity: number): Shape[] {
  return opacity ? [[path, ink, opacity]] : [];
}

function limbus(share: number): Vec2 {
  return [LIMBUS_RADII_MM[0] * share, LIMBUS_RADII_MM[1] * share];
}

function printIris(
  snapshot: Snapshot,
  era: Era,
  person: Person,
  flat: FlatParameters,
  offsets: Offsets,
): Layer[] {
  const [pupil, iris, shade, skin, sclera] = era.palette.tones;
  const light = era.lighting.screen;
  const { takeover } = dive(snapshot);
  const disc = (radii: Vec2): string => outline(crescent(radii, -1, flat.segments));

  const openingMm = apparentDiameterMm(snapshot.pupilMm) / 2;
  const pupilRadii = limbus(ENTER_PUPIL_SHARE).map((full) =>
    mix(Math.min(openingMm, full), full, takeover),
  ) as Vec2;
  const pupilAt = offsets.pupil.map((mm, axis) =>
    mix(mm, offsets.outerIris[axis], takeover),
  ) as Vec2;
  const pupilShare = pupilRadii[0] / LIMBUS_RADII_MM[0];
  const collarette = mix(pupilShare, 0.88, person.collarette);

  return [
    [
      'outer-iris',
      offsets.outerIris,
      // The sign that says "this opens": a ring that stands off the iris and closes in on a press.
      [disc(limbus(1 + 0.07 * snapshot.hover - 0.04 * snapshot.press)), shade],
      [disc(LIMBUS_RADII_MM), pupil],
      [disc(limbus(0.95)), iris],
      [fibres(88, person.seed, collarette * 0.95, 0.96, light, 0.135), skin],
      [fibres(24, person.seed, collarette, 0.86, light, 0.055), sclera, 0.55],
    ],
    [
      'inner-iris',
      offsets.innerIris,
      [disc(limbus(collarette)), iris],
      [fibres(48, person.seed, pupilShare * 0.6, collarette * 1.12, light, 0.12), shade],
    ],
    [
      'pupil',
      pupilAt,
      [disc(pupilRadii), pupil],
      ...wash(disc(pupilRadii), RED_REFLEX, snapshot.redReflex),
    ],
    ...highlights(offsets.innerIris, light, flat).map(({ centreMm, radiusMm }): Layer => [
      'highlight',
      centreMm,
      [disc([radiusMm, radiusMm]), sclera, 1 - takeover],
    ]),
  ];
}

function printLids(
  { gazeDeg, blink }: Snapshot,
  era: Era,
  person: Person,
  { almond }: FlatParameters,
): Shape[] {
  const [pupil, iris, shade, skin, sclera] = era.palette.tones;
  const [upperOpen, lowerOpen] = openings(person, gazeDeg, blink);
  // Each edge's height, as a share of the lid's own.
  const upper = 2 * upperOpen - 1;
  const lower = 1 - 2 * lowerOpen;
  const edge = (height: number): Vec2[] =>
    bend(arc([LID_RADII_MM[0], LID_RADII_MM[1] * height], LID_SEGMENTS), almond);
  const band = (from: number, to: number): string =>
    outline([...edge(from), ...edge(to).reverse()]);
  /** The lid's shadow on the globe is lines that thin away from it. */
  const shadowLine = (depth: number): string => {
    const top = Math.max(upper - 0.22 * depth, lower);
    return band(top, Math.max(top - 0.045 * (1 - depth) ** 1.7, lower));
  };
  const lashMm = mix(2, 6.8, person.lashes);

  return [
    [repeat(4, shadowLine), pupil, 0.8],
    [
      outline(
        bend(
          eyelid(lowerOpen).map(([x, y]) => [x, -y]),
          almond,
        ),
      ),
      skin,
    ],
    [outline(bend(eyelid(upperOpen), almond)), skin],
    [lidContours(upper * LID_RADII_MM[1]), shade],
    [cut([-15.6, -0.4], [14.2, 1.2], 7.4, 0.4), pupil],
    [band(lower, lower - 0.06), sclera, 0.4],
    [band(lower - 0.06, lower - 0.09), iris],
    [lashes(edge(lower - 0.08), 13, -1, lashMm * 0.62, 0.045), pupil],
    [band(upper + 0.075, upper - 0.01), pupil],
    [lashes(edge(upper + 0.03), 21, clamp(1 - 3 * blink, -1), lashMm * 1.1, 0.11), pupil],
  ];
}

/** The white ends in two round caps, which leave a pocket of shade in each corner. */
function ontoGlobe([x, y]: Vec2): Vec2 {
  const reach = WHITE_REACH_MM - Math.min((y + 1) ** 2 / 7, 2.4);
  return [clamp(x, -reach, reach + 0.3), y];
}

/** Everything that moves. The lids cover the iris's overflow, so nothing needs a clip path. */
export function printEye(
  snapshot: Snapshot,
  era: Era,
  person: Person,
  flat: FlatParameters,
): Layer[] {
  const [, , shade, skin, sclera] = era.palette.tones;
  const offsets = layerOffsets(snapshot.gazeDeg, flat);
  const oval = (radii: Vec2): Vec2[] => bend(crescent(radii, -1, LID_SEGMENTS), flat.almond);
  return [
    [
      'sclera',
      offsets.sclera,
      [outline(oval([LID_RADII_MM[0], SCLERA_RADII_MM[1]])), shade],
      [outline(oval(SCLERA_RADII_MM).map(ontoGlobe)), sclera],
      [roundness() + CARUNCLE, skin],
    ],
    ...printIris(snapshot, era, person, flat, offsets),
    [
      'lids',
      offsets.sclera,
      ...printLids(snapshot, era, person, flat),
      ...wash(EVERYWHERE, sclera, FLASH_OPACITY * snapshot.flash),
    ],
  ];
}
