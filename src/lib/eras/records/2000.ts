import type { Era } from '../../model/era.js';

export default {
  year: 2000,
  name: 'TN laptop panel',
  luminance: 0.8,
  lighting: {
    screen: {
      azimuthDeg: -26,
      elevationDeg: -24,
      sizeDeg: [38, 28],
      colour: '#f6faff',
      strength: 0.9,
    },
    // A search page: a bright logo, a field, and the task bar.
    picture: [
      [0, 0, 100, 100, '#bcbcbc'],
      [0, 0, 100, 9, '#1038a8'],
      [26, 24, 16, 18, '#2050e0'],
      [43, 28, 15, 14, '#e02818'],
      [59, 28, 15, 14, '#e8b000'],
      [18, 52, 64, 14, '#404858'],
      [20, 55, 60, 8, '#ffffff'],
      [0, 91, 100, 9, '#a8a8a8'],
    ],
    room: { colour: '#fff6ec', strength: 0.24 },
  },
  palette: {
    ground: '#e8eef8',
    ink: '#1a2236',
    accent: '#1230b8',
    font: 'Tahoma, Arial, sans-serif',
    tones: ['#141c2a', '#563e3c', '#7c6468', '#bca4a4', '#dce6f0'],
  },
  medium: {
    shader: 'tn-panel',
    cellPx: 5,
    minCellPx: 3,
    samples: 2,
    layers: { uCells: 1, uCrystals: 1 },
    remembers: 'uCrystals',
    passes: [
      { paint: 'signal', into: 'uCells' },
      { paint: 'field', into: 'uCells', place: 'fieldBox' },
      { paint: 'signLettering', into: 'uCells', place: 'query', count: 4 },
      { paint: 'crystals', into: 'uCrystals' },
      { paint: 'backlit', into: 'uCells' },
      { paint: 'subpixels' },
    ],
  },
} satisfies Era;
