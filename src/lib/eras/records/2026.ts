import type { Era } from '../../model/era.js';

export default {
  year: 2026,
  name: 'Machine vision',
  luminance: 0.75,
  lighting: {
    screen: {
      azimuthDeg: -27,
      elevationDeg: 17,
      sizeDeg: [38, 30],
      colour: '#fbfcff',
      strength: 1.1,
    },
    // A conversation with a machine: a side bar, a question, an answer and the prompt.
    picture: [
      [0, 0, 100, 100, '#f4f7fb'],
      [0, 0, 22, 100, '#b4bcc8'],
      [54, 16, 38, 14, '#98a2b0'],
      [30, 40, 56, 28, '#a4acb8', 3],
      [30, 78, 62, 12, '#7c8694'],
    ],
    room: { colour: '#fff1e6', strength: 0.16 },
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
