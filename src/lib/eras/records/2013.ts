import type { Era } from '../../model/era.js';

export default {
  year: 2013,
  name: 'Flat interface',
  luminance: 1,
  lighting: {
    screen: {
      azimuthDeg: -8,
      elevationDeg: 28,
      sizeDeg: [44, 28],
      colour: '#ffffff',
      strength: 1.1,
    },
    picture: [
      [0, 0, 100, 100, '#ffffff'],
      [10, 12, 80, 76, '#1080ff', 7],
    ],

    room: { colour: '#fff1e6', strength: 0.16 },
  },
  palette: {
    ground: '#f7f7f9',
    ink: '#1c1c22',
    accent: '#0060d0',
    font: '"Helvetica Neue", system-ui, sans-serif',
    tones: ['#15151a', '#55301a', '#a8705a', '#dca888', '#ffffff'],
  },
  medium: { shader: 'clean', passes: [{ paint: 'clean' }] },
} satisfies Era;
