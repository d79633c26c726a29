import type { Era } from '../../model/era.js';

export default {
  year: 2026,
  name: 'Machine vision',
  luminance: 0.75,
  lighting: {
    screen: {
      azimuthDeg: 31,
      elevationDeg: 22,
      sizeDeg: [44, 31],
      colour: '#fffdfa',
      strength: 1.26,
    },
    // A camera's view of a street under a bright sky, with a box round one passer-by.
    picture: [
      [0, 0, 100, 100, '#f0f6ff'],
      [0, 38, 100, 62, '#ffffff'],
      [0, 22, 17, 78, '#3c4452'],
      [17, 50, 14, 50, '#707c8e'],
      [31, 66, 69, 34, '#7f8893'],
      [80, 54, 20, 46, '#4a5654'],
      [0, 84, 100, 16, '#46484e'],
      [53, 46, 8, 12, '#1c1e24'],
      [48, 58, 18, 42, '#1c1e24'],
    ],
    lamp: {
      azimuthDeg: -72,
      elevationDeg: 0,
      sizeDeg: [16, 34],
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
