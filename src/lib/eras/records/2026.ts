import type { Era } from '../../model/era.js';

export default {
  year: 2026,
  name: 'Machine vision',
  luminance: 0.75,
  lighting: {
    screen: {
      azimuthDeg: 43,
      elevationDeg: 19,
      sizeDeg: [44, 31],
      colour: '#fffdfa',
      strength: 1.36,
    },
    // A camera's view of a street under a bright sky: a house, a hedge and one passer-by.
    picture: [
      [0, 0, 100, 100, '#e6f0ff'],
      [0, 34, 100, 66, '#ffffff'],
      [82, 14, 18, 86, '#525a68'],
      [0, 52, 90, 16, '#7c8c88', 5],
      [0, 66, 82, 34, '#6c7880'],
      [0, 84, 100, 16, '#46484e'],
      [41, 50, 7, 10, '#2c2e36'],
      [37, 60, 15, 40, '#2c2e36'],
    ],
    lamp: {
      azimuthDeg: -66,
      elevationDeg: -8,
      sizeDeg: [17, 34],
      colour: '#e9ecff',
      strength: 0.11,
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
