import type { Era } from '../../model/era.js';

export default {
  year: 1991,
  name: 'Four-grey display',
  luminance: 0.5,
  lighting: {
    screen: {
      azimuthDeg: 36,
      elevationDeg: 10,
      sizeDeg: [42, 32],
      colour: '#f2f4ff',
      strength: 0.8,
    },
    // A menu, a window under a black title bar, and the dock.
    picture: [
      [0, 0, 100, 100, '#585858'],
      [3, 4, 16, 46, '#dddddd', 4],
      [24, 10, 58, 80, '#d8d8d8'],
      [24, 10, 58, 11, '#000000'],
      [30, 29, 46, 52, '#222222', 4],
      [88, 2, 11, 96, '#dddddd', 6],
    ],
    lamp: {
      azimuthDeg: -50,
      elevationDeg: 16,
      sizeDeg: [7, 7],
      colour: '#ffd9a8',
      strength: 0.55,
    },
    room: { colour: '#fff1e6', strength: 0.2 },
  },
  palette: {
    ground: '#000000',
    ink: '#ffffff',
    accent: '#aaaaaa',
    font: 'Helvetica, Arial, sans-serif',
    tones: ['#000000', '#2a2a2a', '#555555', '#aaaaaa', '#ffffff'],
  },
  medium: {
    shader: 'four-grey',
    cellPx: 2,
    layers: { uCells: 1 },
    passes: [
      { paint: 'greys', into: 'uCells' },
      { paint: 'titleBar', into: 'uCells', place: 'titleBarBox' },
      { paint: 'lettering', into: 'uCells', place: 'title', count: 8 },
      { paint: 'underline', into: 'uCells', place: 'linkBox' },
      { paint: 'signLettering', into: 'uCells', place: 'link', count: 4 },
      { paint: 'showCells' },
    ],
  },
} satisfies Era;
