import type { Era } from '../../model/era.js';

export default {
  year: 1970,
  name: 'Phosphor terminal',
  luminance: 0.03,
  lighting: {
    screen: {
      azimuthDeg: -10,
      elevationDeg: -24,
      sizeDeg: [36, 27],
      colour: '#ffffff',
      strength: 1.0,
    },
    // A prompt under a few lines of output.
    picture: [
      [0, 0, 100, 100, '#1c241e'],
      [8, 10, 84, 34, '#ffffff', 3],
      [8, 48, 52, 22, '#ffffff', 2],
      [8, 76, 9, 13, '#ffffff'],
    ],
    room: { colour: '#fff1e6', strength: 0.16 },
  },
  palette: {
    ground: '#020a04',
    ink: '#8dffa8',
    accent: '#3cff74',
    font: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    tones: ['#010502', '#0a3015', '#0c4420', '#1f8c42', '#8dffa8'],
  },
  medium: {
    shader: 'phosphor',
    cellPx: 5,
    minCellPx: 3,
    samples: 2,
    layers: { uBeam: [0.5, 1], uHalo: 2, uGlow: 6, uFace: [0.5, 1] },
    remembers: 'uBeam',
    passes: [
      { paint: 'beam', into: 'uBeam' },
      { paint: 'lettering', into: 'uBeam', place: 'logLine', count: 12 },
      { paint: 'block', into: 'uBeam', place: 'cursor' },
      { paint: 'command', into: 'uBeam', place: 'prompt', count: 4 },
      { paint: 'blur', into: 'uHalo' },
      { paint: 'blur', into: 'uGlow' },
      { paint: 'face', into: 'uFace' },
      { paint: 'glass' },
    ],
  },
} satisfies Era;
