import type { Era } from '../../model/era.js';

export default {
  year: 2003,
  name: 'Compact camera',
  luminance: 0.9,
  flash: true,
  lighting: {
    screen: {
      azimuthDeg: -34,
      elevationDeg: 8,
      sizeDeg: [36, 27],
      colour: '#ffffff',
      strength: 0.8,
    },
    // A desktop of sky and grass, with one window open.
    picture: [
      [0, 0, 100, 100, '#78b4ff'],
      [0, 56, 100, 44, '#68c030'],
      [40, 14, 50, 54, '#ffffff'],
      [40, 14, 50, 10, '#1048e0'],
      [0, 89, 100, 11, '#1048e0'],
    ],
    lamp: { azimuthDeg: 52, elevationDeg: 6, sizeDeg: [22, 30], colour: '#eaf2ff', strength: 0.5 },
    room: { colour: '#fff1e6', strength: 0.16 },
  },
  palette: {
    ground: '#16120e',
    ink: '#fff6ea',
    accent: '#ffa028',
    font: '"Trebuchet MS", Tahoma, sans-serif',
    tones: ['#070404', '#4a2610', '#8a4c30', '#d08e68', '#f0e8e0'],
  },
  medium: {
    shader: 'compact-camera',
    cellPx: 1.7,
    layers: { uCells: 1 },
    passes: [
      { paint: 'process', into: 'uCells' },
      { paint: 'showSmooth' },
      { paint: 'lettering', place: 'dateStamp', count: 5 * 10 },
      { paint: 'battery', place: 'batteryBox' },
      { paint: 'brackets', place: 'focusArea' },
    ],
  },
} satisfies Era;
