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
    picture: [
      [0, 0, 100, 100, '#eef2f8'],
      [10, 12, 80, 76, '#445566', 7],
    ],

    room: { colour: '#fff1e6', strength: 0.16 },
  },
  palette: {
    ground: '#08090a',
    ink: '#f2f4f4',
    accent: '#c8ff3c',
    font: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    tones: ['#040404', '#2a2a2a', '#4c4c4c', '#868686', '#cccccc'],
  },
  medium: { shader: 'clean', passes: [{ paint: 'clean' }] },
} satisfies Era;
