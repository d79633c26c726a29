import type { Era } from '../../model/era.js';

export default {
  year: 2009,
  name: 'Phone photo filter',
  luminance: 0.45,
  lighting: {
    screen: {
      azimuthDeg: 14,
      elevationDeg: -18,
      sizeDeg: [17, 27],
      colour: '#fff6ec',
      strength: 0.95,
    },
    picture: [
      [0, 0, 100, 100, '#c8d0dc'],
      [10, 12, 80, 76, '#333344', 7],
    ],

    room: { colour: '#fff1e6', strength: 0.16 },
  },
  palette: {
    ground: '#26222c',
    ink: '#f6ead2',
    accent: '#f2c268',
    font: '"Helvetica Neue", Helvetica, Arial, sans-serif',
    tones: ['#262230', '#4c3632', '#80584a', '#c49a72', '#e8dcbc'],
  },
  medium: { shader: 'clean', passes: [{ paint: 'clean' }] },
} satisfies Era;
