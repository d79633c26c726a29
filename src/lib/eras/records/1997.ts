import type { Era } from '../../model/era.js';

export default {
  year: 1997,
  name: 'JPEG',
  luminance: 0.7,
  lighting: {
    screen: {
      azimuthDeg: 36,
      elevationDeg: 11,
      sizeDeg: [44, 33],
      colour: '#fff0d8',
      strength: 0.95,
    },
    // A page in frames, with a photograph.
    picture: [
      [0, 0, 100, 100, '#fff0d0'],
      [0, 0, 100, 14, '#c0c0c0'],
      [0, 14, 22, 86, '#a02810'],
      [30, 24, 32, 38, '#3868a0'],
      [67, 24, 27, 38, '#553311', 3],
      [30, 70, 64, 22, '#553311', 2],
    ],
    room: { colour: '#fff1e6', strength: 0.3 },
  },
  palette: {
    ground: '#f4e8cc',
    ink: '#33200f',
    accent: '#8c1c0c',
    font: 'Verdana, Geneva, sans-serif',
    tones: ['#0c0705', '#4a2812', '#7a4830', '#bd8660', '#e6d8c0'],
  },
  medium: {
    shader: 'jpeg',
    cellPx: 2.6,
    minCellPx: 2,
    layers: { uCells: 1, uTilesA: [1, 2], uTilesB: [1, 2] },
    passes: [
      { paint: 'source', into: 'uCells' },
      { paint: 'pack', into: 'uTilesA' },
      { paint: 'rows', into: 'uTilesB' },
      { paint: 'columns', into: 'uTilesA' },
      { paint: 'inverseColumns', into: 'uTilesB' },
      { paint: 'inverseRows', into: 'uTilesA' },
      { paint: 'unpack', into: 'uCells' },
      { paint: 'hotSpot', into: 'uCells', place: 'irisBox' },
      { paint: 'showCells' },
      { paint: 'tooltip', place: 'tooltipBox' },
      { paint: 'signLettering', place: 'altText', count: 10 },
    ],
  },
} satisfies Era;
