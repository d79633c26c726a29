import type { Era } from '../../model/era.js';

export default {
  year: 1995,
  name: 'Web-safe GIF',
  luminance: 0.1,
  lighting: {
    screen: {
      azimuthDeg: -24,
      elevationDeg: 8,
      sizeDeg: [38, 29],
      colour: '#eef0ff',
      strength: 0.95,
    },
    picture: [
      [0, 0, 100, 100, '#000055'],
      [10, 12, 80, 76, '#ffffff', 7],
    ],

    room: { colour: '#fff1e6', strength: 0.16 },
  },
  palette: {
    ground: '#000033',
    ink: '#ffffff',
    accent: '#ffff66',
    font: '"Times New Roman", Times, serif',
    tones: ['#000000', '#663300', '#663333', '#996666', '#cccccc'],
  },
  medium: { shader: 'clean', passes: [{ paint: 'clean' }] },
} satisfies Era;
