import type { Era } from '../../model/era.js';

export default {
  year: 1991,
  name: 'Four-grey display',
  luminance: 0.5,
  lighting: {
    screen: {
      azimuthDeg: 24,
      elevationDeg: 10,
      sizeDeg: [36, 28],
      colour: '#f2f4ff',
      strength: 0.8,
    },
    picture: [
      [0, 0, 100, 100, '#888888'],
      [10, 12, 80, 76, '#eeeeee', 7],
    ],
    lamp: {
      azimuthDeg: -50,
      elevationDeg: 28,
      sizeDeg: [10, 10],
      colour: '#ffd9a8',
      strength: 0.45,
    },
    room: { colour: '#fff1e6', strength: 0.16 },
  },
  palette: {
    ground: '#000000',
    ink: '#ffffff',
    accent: '#aaaaaa',
    font: 'Helvetica, Arial, sans-serif',
    tones: ['#000000', '#2a2a2a', '#555555', '#aaaaaa', '#ffffff'],
  },
  medium: { shader: 'clean', passes: [{ paint: 'clean' }] },
} satisfies Era;
