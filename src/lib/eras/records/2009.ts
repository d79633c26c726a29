import type { Era } from '../../model/era.js';

export default {
  year: 2009,
  name: 'Phone photo filter',
  luminance: 0.45,
  lighting: {
    screen: {
      azimuthDeg: 24,
      elevationDeg: -18,
      sizeDeg: [27, 42],
      colour: '#fff6ec',
      strength: 0.8,
    },
    // A list between two glossy bars.
    picture: [
      [0, 0, 100, 100, '#c8c8c8'],
      [0, 0, 100, 16, '#3c5070'],
      [8, 23, 18, 56, '#a04818', 4],
      [34, 23, 56, 56, '#202630', 4],
      [0, 86, 100, 14, '#18181c'],
    ],
    room: { colour: '#fff1e6', strength: 0.24 },
  },
  palette: {
    ground: '#26222c',
    ink: '#f6ead2',
    accent: '#f2c268',
    font: '"Helvetica Neue", Helvetica, Arial, sans-serif',
    tones: ['#1e2630', '#5c3a2e', '#74524a', '#d0986c', '#f4e6c0'],
  },
  medium: {
    shader: 'phone-filter',
    cellPx: 1.7,
    layers: { uSoft: 4, uCells: 1 },
    passes: [
      { paint: 'blur', into: 'uSoft' },
      { paint: 'develop', into: 'uCells' },
      { paint: 'shutter', into: 'uCells', place: 'shutterBox' },
      { paint: 'showSmooth' },
      { paint: 'focusSquare', place: 'focusArea' },
    ],
  },
} satisfies Era;
