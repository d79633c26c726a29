import type { Schema, Values } from '../model/schema.js';

/** Plain numbers, so that the loader need not download the schema that describes them. */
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

export const FLAT_SCHEMA = {
  focalDistance: {
    label: 'Focal distance',
    min: 0,
    max: 1,
    step: 0.01,
    default: DEFAULT_FLAT.focalDistance,
  },
  limitX: {
    label: 'Sideways limit',
    min: 0.01,
    max: 0.3,
    step: 0.005,
    default: DEFAULT_FLAT.limitX,
  },
  limitY: {
    label: 'Vertical limit',
    min: 0.01,
    max: 0.15,
    step: 0.005,
    default: DEFAULT_FLAT.limitY,
  },
  highlights: { label: 'Highlights', min: 0, max: 12, step: 1, default: DEFAULT_FLAT.highlights },
  highlightSize: {
    label: 'Highlight radius',
    min: 0.1,
    max: 2,
    step: 0.05,
    unit: 'mm',
    default: DEFAULT_FLAT.highlightSize,
  },
  highlightDistance: {
    label: 'Highlight distance',
    min: 0,
    max: 9,
    step: 0.1,
    unit: 'mm',
    default: DEFAULT_FLAT.highlightDistance,
  },
  almond: { label: 'Almond shape', min: 0, max: 1, step: 0.01, default: DEFAULT_FLAT.almond },
  segments: { label: 'Segments per arc', min: 3, max: 64, step: 1, default: DEFAULT_FLAT.segments },
} satisfies Schema;

export type FlatParameters = Values<typeof FLAT_SCHEMA>;
