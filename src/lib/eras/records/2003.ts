import type { Era } from '../../model/era.js';

export default {
  year: 2003,
  name: 'Compact camera',
  luminance: 0.9,
  flash: true,
  lighting: {
    screen: {
      azimuthDeg: -22,
      elevationDeg: 8,
      sizeDeg: [32, 25],
      colour: '#ffffff',
      strength: 0.8,
    },
    picture: [
      [0, 0, 100, 100, '#dde6ff'],
      [10, 12, 80, 76, '#2255cc', 7],
    ],
    lamp: { azimuthDeg: 42, elevationDeg: 20, sizeDeg: [24, 34], colour: '#eaf2ff', strength: 0.5 },
    room: { colour: '#fff1e6', strength: 0.16 },
  },
  palette: {
    ground: '#16120e',
    ink: '#fff6ea',
    accent: '#ffa028',
    font: 'system-ui, sans-serif',
    tones: ['#070404', '#4a2610', '#8a4c30', '#d08e68', '#f0e8e0'],
  },
  medium: { shader: 'clean', passes: [{ paint: 'clean' }] },
} satisfies Era;
