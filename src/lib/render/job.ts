import type { Pass } from './pass.js';

/**
 * Preparation cut into slices that each fit between two frames. It yields how much of it is done,
 * or nothing while it waits for the compiler.
 */
export type Job = Generator<number | undefined, void>;

/** Waits for each pass to link. */
export function* linked(...passes: Pass[]): Job {
  for (const pass of passes) while (pass.compiling) yield;
}
