import type { Era } from '../../model/era.js';

export default {
  year: 2026,
  name: 'Machine vision',
  luminance: 0.75,
  lighting: {
    screen: {
      azimuthDeg: 40,
      elevationDeg: 19,
      sizeDeg: [36, 27],
      colour: '#fffdfa',
      strength: 1.26,
    },
    // A camera's view of a street under a bright sky: houses, a tree, a hedge and the road.
    picture: [
      [0, 0, 100, 100, '#a8c0e8'],
      [0, 28, 100, 72, '#f0f0f0'],
      [84, 22, 16, 78, '#34403a'],
      [0, 62, 96, 16, '#4c5a58', 7],
      [0, 72, 100, 28, '#1c2022'],
      [4, 80, 80, 16, '#58606c', 3],
      [0, 52, 13, 22, '#2c3634'],
      [13, 61, 12, 13, '#404854'],
      [52, 36, 42, 40, '#2c3634', 15],
      [42, 53, 44, 26, '#2c3634', 9],
      [64, 41, 13, 14, '#34403a'],
      [55, 51, 26, 24, '#2c3634'],
    ],
    lamp: {
      azimuthDeg: -62,
      elevationDeg: -4,
      sizeDeg: [24, 38],
      colour: '#dcecff',
      strength: 0.1,
    },
    room: { colour: '#fff4ec', strength: 0.12 },
  },
  palette: {
    ground: '#08090a',
    ink: '#f2f4f4',
    accent: '#c8ff3c',
    font: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    tones: ['#040404', '#585858', '#343434', '#747474', '#dedede'],
  },
  medium: {
    shader: 'machine-vision',
    passes: [
      { paint: 'plate' },
      { paint: 'infrared', place: 'limbusBox' },
      // Nine curves of 64 pieces and 31 single marks; then eight rows of 15 characters.
      { paint: 'etched', place: 'instrument', count: 9 * 64 + 31 },
      { paint: 'plotted', place: 'readout', count: 8 * 15 },
    ],
  },
} satisfies Era;
