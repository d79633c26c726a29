import type { Parameter } from '../model/schema.js';
import { DEFAULT_FLAT, type FlatParameters } from './parameters.js';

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
} satisfies Record<keyof FlatParameters, Parameter>;
