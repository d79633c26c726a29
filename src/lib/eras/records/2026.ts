import type { Era } from '../../model/era.js';

export default {
  year: 2026,
  name: 'Machine vision',
  luminance: 0.75,
  lighting: {
    screen: {
      azimuthDeg: -31,
      elevationDeg: 19,
      sizeDeg: [42, 31],
      colour: '#fffdfa',
      strength: 1.22,
    },
    // A conversation with a machine: a dark side bar, a question, an answer and the prompt.
    picture: [
      [0, 0, 100, 100, '#f0f7ff'],
      [0, 0, 24, 100, '#263040'],
      [4, 30, 16, 56, '#b0bed2', 6],
      [56, 22, 36, 10, '#aabcd8'],
      [31, 42, 60, 30, '#a0acbe', 5],
      [31, 80, 61, 11, '#46566e'],
    ],
    lamp: { azimuthDeg: 68, elevationDeg: 4, sizeDeg: [15, 40], colour: '#cfe2ff', strength: 0.12 },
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
