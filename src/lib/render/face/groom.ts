import type { Person } from '../../model/person.js';
import { seededRandom } from '../../model/random.js';
import { ribbons } from '../meshes.js';
import type { Geometry, OGLRenderingContext } from '../ogl.js';
import { down, flakes, isRelit, ROUND_LIDS, SHUT_LID } from './down.js';
import { brow, type Hair, seat, strays } from './hairs.js';
import { companion, follicle, lashes, underRow } from './lashes.js';

/** The upper lashes' shadows merge, so one in this many stands for all. */
export const UPPER_LASHES_PER_SHADOW = 6;

export type Groom = Record<
  | 'upper'
  | 'upperShadows'
  | 'lower'
  | 'companions'
  | 'lowerTints'
  | 'brow'
  | 'tints'
  | 'shutTints'
  | 'underRow',
  Geometry
>;

/** A person's hair as meshes. What lies above `topMm` is left out: most of the brow, on a wide screen. */
export function groom(gl: OGLRenderingContext, person: Person, topMm: number): Groom {
  const random = seededRandom(person.seed);
  const inView = ({ aRoot, aTip }: Hair): boolean => aRoot[1] + Math.min(aTip[1], 0) < topMm;
  const mesh = (segments: number, ...hairs: Hair[][]): Geometry =>
    ribbons(gl, segments, hairs.flat().filter(inView));

  // With numbers of their own, they can be regroomed without moving any other hair.
  const upper = lashes('upper', person.lashes, seededRandom(person.seed));
  const lower = lashes('lower', person.lashes, random);
  const casters = upper.filter((_, index) => index % UPPER_LASHES_PER_SHADOW === 0);
  const companions = lower.map((lash) => companion(lash, random));
  const strayHairs = strays(random);
  const follicles = lower.flatMap((lash) => follicle(lash, random));
  const fuzz = [...down(ROUND_LIDS, random), ...flakes(ROUND_LIDS, random)];
  return {
    upper: mesh(7, upper),
    upperShadows: mesh(3, casters),
    lower: mesh(9, lower),
    companions: mesh(4, companions),
    lowerTints: mesh(3, follicles, fuzz.filter(isRelit)),
    brow: mesh(4, brow(random), strayHairs),
    tints: mesh(
      4,
      strayHairs.map(seat),
      fuzz.filter((hair) => !isRelit(hair)),
    ),
    underRow: mesh(6, underRow(person.lashes, seededRandom(person.seed + 2))),
    shutTints: mesh(3, down(SHUT_LID, random), flakes(SHUT_LID, random)),
  };
}
