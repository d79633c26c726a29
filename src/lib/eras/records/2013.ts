import type { Era } from '../../model/era.js';

export default {
  year: 2013,
  name: 'Flat interface',
  luminance: 1,
  lighting: {
    screen: {
      azimuthDeg: -20,
      elevationDeg: 26,
      sizeDeg: [44, 28],
      colour: '#ffffff',
      strength: 1.1,
    },
    // A list of settings under a blue bar, with two toggles on.
    picture: [
      [0, 0, 100, 100, '#ffffff'],
      [0, 0, 100, 20, '#1080ff'],
      [8, 32, 56, 62, '#8e8e93', 3],
      [72, 32, 20, 12, '#4cd964'],
      [72, 53, 20, 12, '#4cd964'],
    ],
    room: { colour: '#fff1e6', strength: 0.2 },
  },
  palette: {
    ground: '#f7f7f9',
    ink: '#1c1c22',
    accent: '#0060d0',
    font: '"Helvetica Neue", system-ui, sans-serif',
    tones: ['#15151a', '#55301a', '#a8705a', '#dca888', '#ffffff'],
  },
  medium: {
    shader: 'flat-interface',
    cellPx: 10,
    samples: 3,
    layers: { uKit: { sheet: [128, 16] }, uTree0: 1, uTree1: 2, uTree2: 4, uTree3: 8, uTiles: 1 },
    remembers: 'uTree0',
    passes: [
      { paint: 'kit', into: 'uKit', once: true },
      { paint: 'survey', into: 'uTree0' },
      { paint: 'merge', into: 'uTree1' },
      { paint: 'merge', into: 'uTree2' },
      { paint: 'merge', into: 'uTree3' },
      { paint: 'choose', into: 'uTiles' },
      { paint: 'assemble' },
      { paint: 'dial', place: 'dialBox' },
      { paint: 'stroke', place: 'outline', count: 2 * 64 + 64 * 6 },
    ],
  },
} satisfies Era;
