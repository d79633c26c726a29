import type { Era } from '../../model/era.js';

export default {
  year: 1997,
  name: 'JPEG',
  luminance: 0.7,
  lighting: {
    screen: {
      azimuthDeg: 26,
      elevationDeg: 14,
      sizeDeg: [38, 29],
      colour: '#fff0d8',
      strength: 1.05,
    },
    picture: [
      [0, 0, 100, 100, '#f4e8cc'],
      [10, 12, 80, 76, '#553311', 7],
    ],

    room: { colour: '#fff1e6', strength: 0.16 },
  },
  palette: {
    ground: '#f4e8cc',
    ink: '#33200f',
    accent: '#8c1c0c',
    font: 'Verdana, Geneva, sans-serif',
    tones: ['#0c0705', '#4a2812', '#7a4830', '#bd8660', '#e6d8c0'],
  },
  medium: { shader: 'clean', passes: [{ paint: 'clean' }] },
} satisfies Era;
