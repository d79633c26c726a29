/** Kept apart from `FLAT_SCHEMA`, which the loader need not download. */
export const DEFAULT_FLAT = {
  focalDistance: 0.5,
  limitX: 0.25,
  limitY: 0.12,
  highlights: 1,
  highlightSize: 0.8,
  highlightDistance: 4.6,
  almond: 1,
  segments: 32,
};

export type FlatParameters = typeof DEFAULT_FLAT;
