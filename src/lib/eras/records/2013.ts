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
      strength: 0.9,
    },
    // A list of settings under a blue bar, with two toggles on.
    picture: [
      [0, 0, 100, 100, '#ffffff'],
      [0, 0, 100, 20, '#1080ff'],
      [8, 32, 56, 62, '#8e8e93', 3],
      [72, 32, 20, 12, '#4cd964'],
      [72, 53, 20, 12, '#4cd964'],
    ],
    lamp: {
      azimuthDeg: 24,
      elevationDeg: -22,
      sizeDeg: [20, 14],
      colour: '#ffffff',
      strength: 0.2,
    },
    room: { colour: '#fff1e6', strength: 0.18 },
  },
  palette: {
    ground: '#ffffff',
    ink: '#17142e',
    accent: '#00796f',
    font: '"Helvetica Neue", Roboto, "Segoe UI", system-ui, sans-serif',
    tones: ['#0a0a17', '#63301a', '#bd415e', '#ff9470', '#e8f4fd'],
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
      // Two margins of 64 pieces, and 64 lashes of six.
      { paint: 'stroke', place: 'outline', count: 2 * 64 + 64 * 6 },
    ],
  },
} satisfies Era;
