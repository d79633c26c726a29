import type { Era } from '../../model/era.js';

export default {
  year: 1970,
  name: 'Phosphor terminal',
  luminance: 0.03,
  lighting: {
    screen: {
      azimuthDeg: -22,
      elevationDeg: -23,
      sizeDeg: [42, 32],
      colour: '#ffffff',
      strength: 0.72,
    },
    // A prompt under a few lines of output.
    picture: [
      [0, 0, 100, 100, '#384038'],
      [9, 12, 84, 63, '#b4b4b4', 4],
      [9, 76, 9, 14, '#b4b4b4'],
    ],
    lamp: { azimuthDeg: 44, elevationDeg: 46, sizeDeg: [30, 20], colour: '#ffffff', strength: 0.5 },
    room: { colour: '#fff1e6', strength: 0.34 },
  },
  palette: {
    ground: '#020a04',
    ink: '#8dffa8',
    accent: '#3cff74',
    font: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    tones: ['#010502', '#0c4a20', '#062c12', '#1a823a', '#8dffa8'],
  },
  medium: {
    shader: 'phosphor',
    cellPx: 5,
    minCellPx: 3,
    samples: 2,
    layers: { uBeam: [0.5, 1], uHalo: 3, uGlow: 8, uFace: [0.5, 1] },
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
