import type { Vec3 } from './math.js';

/** The brow's spine is a parabola: its peak's x and y, and twice its radius there. */
export const BROW_ARCH_MM: Vec3 = [3.5, 16.5, 100];

/** The height of the brow's spine. */
export function browSpineMm(xMm: number): number {
  const [peakX, peakY, bendMm] = BROW_ARCH_MM;
  return peakY - (xMm - peakX) ** 2 / bendMm;
}
