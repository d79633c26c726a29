import { LIMBUS_RADII_MM } from '../../model/anatomy.js';
import { smoothstep } from '../../model/math.js';
import type { Random } from '../../model/random.js';

/** One short run of a vessel; see `shaders/bake/vessel.vert`. */
export type VesselRun = Record<'aEnds' | 'aLook', number[]>;

interface Bed {
  trunks: number;
  widthMm: number;
  blurMm: number;
  /** How sharply a vessel wanders, in radians a step. */
  tortuosity: number;
  /** Its weight in the deep and the superficial channel. */
  channels: [number, number];
}

const BEDS: Bed[] = [
  { trunks: 14, widthMm: 0.3, blurMm: 0.21, tortuosity: 0.28, channels: [0.7, 0] },
  { trunks: 22, widthMm: 0.09, blurMm: 0.06, tortuosity: 0.6, channels: [0.06, 0.17] },
  { trunks: 8, widthMm: 0.24, blurMm: 0.065, tortuosity: 0.36, channels: [0.2, 0.34] },
];

const START_RADIUS_MM = 17.5;
const RISE_MM = 2.5;
const STEP_MM = 0.2;
const FINEST_MM = 0.014;
const TAPER = 0.987;
const DEFOCUS_MM = 0.03;
const BRANCH_CHANCE = 0.05;

/** Trees of vessels that start behind the corners, then fork and taper toward the limbus. */
export function vessels(random: Random): VesselRun[] {
  const runs: VesselRun[] = [];

  function grow(bed: Bed, x: number, y: number, heading: number, widthMm: number): void {
    for (let turn = 0; widthMm > FINEST_MM; widthMm *= TAPER) {
      const limbal = Math.hypot(x / LIMBUS_RADII_MM[0], y / LIMBUS_RADII_MM[1]);
      if (limbal < 1.05) return;
      turn = 0.1 * turn + random(-1, 1) * bed.tortuosity;
      heading += turn + 0.28 * Math.sin(Math.atan2(-y, -x) - heading);
      const [nextX, nextY] = [x + STEP_MM * Math.cos(heading), y + STEP_MM * Math.sin(heading)];
      // It rises out of the socket, where a sideways gaze shows its start, and sinks toward the limbus.
      const risen = smoothstep(0, RISE_MM, START_RADIUS_MM - Math.hypot(x, y));
      const visibleMm =
        widthMm *
        risen *
        Math.min(0.82 * (limbal - 0.75), 0.9) *
        (1 + 0.12 * Math.sin(1.7 * x + y));
      // The globe curves away from the plane of focus.
      const blurMm = bed.blurMm + DEFOCUS_MM * (limbal - 1) ** 2;
      runs.push({ aEnds: [x, y, nextX, nextY], aLook: [visibleMm, blurMm, ...bed.channels] });
      [x, y] = [nextX, nextY];
      if (random() < BRANCH_CHANCE) {
        const side = Math.sign(random(-1, 1));
        grow(bed, x, y, heading + side * random(0.7, 1.3), widthMm * random(0.45, 0.7));
        heading -= side * 0.25;
        widthMm *= 0.9;
      }
    }
  }

  for (const bed of BEDS) {
    for (let trunk = 0; trunk < bed.trunks; trunk++) {
      // Trunks take the two corners in turn, and a larger bed fans out wider.
      const angle =
        Math.PI * trunk +
        (((trunk + 0.5) / bed.trunks - 0.5) * bed.trunks ** 0.7) / 4.4 +
        random(-0.1, 0.1);
      const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => part * START_RADIUS_MM);
      grow(bed, x, y, angle + Math.PI + random(-0.5, 0.5), bed.widthMm * random(0.6, 1.3));
    }
  }
  return runs;
}
