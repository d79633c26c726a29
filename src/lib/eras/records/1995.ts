import type { Era } from '../../model/era.js';

export default {
  year: 1995,
  name: 'Web-safe GIF',
  luminance: 0.1,
  lighting: {
    screen: {
      azimuthDeg: -25,
      elevationDeg: 12,
      sizeDeg: [38, 29],
      colour: '#fafaec',
      strength: 1.1,
    },
    // A navy home page under the browser’s grey toolbar.
    picture: [
      [0, 0, 100, 100, '#000060'],
      [0, 0, 100, 20, '#cccccc'],
      [22, 28, 56, 12, '#ffff33'],
      [10, 48, 24, 30, '#ff3333'],
      [40, 48, 50, 30, '#66ffff', 3],
      [0, 92, 100, 8, '#cccccc'],
    ],
    room: { colour: '#c4d4ff', strength: 0.3 },
  },
  palette: {
    ground: '#000033',
    ink: '#ffffff',
    accent: '#ffff66',
    font: '"Times New Roman", Times, serif',
    tones: ['#000000', '#663300', '#663333', '#996666', '#cccccc'],
  },
  medium: {
    shader: 'gif',
    cellPx: 3,
    layers: { uCells: 1 },
    passes: [
      { paint: 'indexed', into: 'uCells' },
      { paint: 'linkRing', into: 'uCells', place: 'irisBox' },
      { paint: 'showCells' },
    ],
  },
} satisfies Era;
