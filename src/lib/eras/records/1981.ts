import type { Era } from '../../model/era.js';

export default {
  year: 1981,
  name: 'One-bit workstation',
  luminance: 0.85,
  lighting: {
    screen: {
      azimuthDeg: -22,
      elevationDeg: 15,
      sizeDeg: [40, 40],
      colour: '#ffffff',
      strength: 1,
    },
    // A document window and two icons on a grey desktop.
    picture: [
      [0, 0, 100, 100, '#505050'],
      [6, 6, 64, 86, '#ffffff'],
      [6, 6, 64, 10, '#000000'],
      [13, 24, 50, 60, '#000000', 5],
      [78, 10, 16, 16, '#ffffff'],
      [78, 36, 16, 16, '#ffffff'],
    ],
    room: { colour: '#fff1e6', strength: 0.3 },
  },
  palette: {
    ground: '#e9ece4',
    ink: '#14161a',
    accent: '#14161a',
    font: 'Geneva, "Lucida Grande", "Lucida Sans Unicode", sans-serif',
    tones: ['#14161a', '#45474a', '#8c908c', '#c6c9c2', '#e9ece4'],
  },
  medium: {
    shader: 'one-bit',
    cellPx: 2.2,
    layers: { uSurroundings: 10, uCells: 1 },
    passes: [
      { paint: 'blur', into: 'uSurroundings' },
      { paint: 'bitmap', into: 'uCells' },
      { paint: 'select', into: 'uCells', place: 'selection' },
      { paint: 'arrow', into: 'uCells', place: 'arrowBox' },
      { paint: 'showCells' },
    ],
  },
} satisfies Era;
