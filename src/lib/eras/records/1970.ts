import type { Era } from '../../model/era.js';

export default {
  year: 1970,
  name: 'Phosphor terminal',
  luminance: 0.03,
  lighting: {
    screen: {
      azimuthDeg: -10,
      elevationDeg: -24,
      sizeDeg: [36, 27],
      colour: '#ffffff',
      strength: 1.0,
    },
    picture: [
      [0, 0, 100, 100, '#0a120c'],
      [10, 12, 80, 76, '#ffffff', 7],
    ],

    room: { colour: '#fff1e6', strength: 0.16 },
  },
  palette: {
    ground: '#020a04',
    ink: '#8dffa8',
    accent: '#3cff74',
    font: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    tones: ['#010502', '#0a3015', '#0c4420', '#1f8c42', '#8dffa8'],
  },
  medium: { shader: 'clean', passes: [{ paint: 'clean' }] },
} satisfies Era;
