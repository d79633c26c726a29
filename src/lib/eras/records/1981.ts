import type { Era } from '../../model/era.js';

export default {
  year: 1981,
  name: 'One-bit workstation',
  luminance: 0.85,
  lighting: {
    screen: {
      azimuthDeg: -30,
      elevationDeg: 22,
      sizeDeg: [30, 36],
      colour: '#ffffff',
      strength: 1.1,
    },
    picture: [
      [0, 0, 100, 100, '#dddddd'],
      [10, 12, 80, 76, '#222222', 7],
    ],

    room: { colour: '#fff1e6', strength: 0.16 },
  },
  palette: {
    ground: '#e9ece4',
    ink: '#14161a',
    accent: '#14161a',
    font: 'system-ui, sans-serif',
    tones: ['#14161a', '#45474a', '#74777a', '#aeb1ad', '#e9ece4'],
  },
  medium: { shader: 'clean', passes: [{ paint: 'clean' }] },
} satisfies Era;
