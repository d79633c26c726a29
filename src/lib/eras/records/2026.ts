import type { Era } from '../../model/era.js';

export default {
  year: 2026,
  name: 'Machine vision',
  luminance: 0.75,
  lighting: {
    screen: {
      azimuthDeg: -31,
      elevationDeg: 21,
      sizeDeg: [48, 34],
      colour: '#fffdfa',
      strength: 1.22,
    },
    // A camera's view of a street under a bright sky, with a box round one passer-by.
    picture: [
      [0, 0, 100, 100, '#e4f0ff'],
      [0, 38, 100, 62, '#ffffff'],
      [0, 22, 17, 78, '#4c5666'],
      [17, 50, 14, 50, '#8591a3'],
      [31, 66, 69, 34, '#9aa3ae'],
      [80, 54, 20, 46, '#5d6a68'],
      [0, 84, 100, 16, '#5a5c62'],
      [53, 46, 8, 12, '#1c1e24'],
      [48, 58, 18, 42, '#1c1e24'],
    ],
    lamp: { azimuthDeg: 66, elevationDeg: -2, sizeDeg: [18, 44], colour: '#cfe2ff', strength: 0.2 },
    room: { colour: '#fff4ec', strength: 0.13 },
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
