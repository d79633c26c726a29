import type { Era } from '../../model/era.js';

export default {
  year: 2000,
  name: 'TN laptop panel',
  luminance: 0.8,
  lighting: {
    screen: {
      azimuthDeg: 6,
      elevationDeg: -22,
      sizeDeg: [42, 31],
      colour: '#e2edff',
      strength: 1.05,
    },
    picture: [
      [0, 0, 100, 100, '#ffffff'],
      [10, 12, 80, 76, '#2244cc', 7],
    ],

    room: { colour: '#fff1e6', strength: 0.16 },
  },
  palette: {
    ground: '#e8eef8',
    ink: '#1a2236',
    accent: '#1230b8',
    font: 'Tahoma, Arial, sans-serif',
    tones: ['#1c2030', '#45363a', '#6c5a62', '#a88f8e', '#d6deec'],
  },
  medium: { shader: 'clean', passes: [{ paint: 'clean' }] },
} satisfies Era;
