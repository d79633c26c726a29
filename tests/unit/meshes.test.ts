import { expect, test } from 'vitest';
import { gridIndices } from '#lib/render/meshes.js';

// A person's vessels can need more vertices than 16 bits count.
test('a grid’s triangles reach every vertex, however many it has', () => {
  for (const [columns, rows] of [
    [2, 2],
    [49, 7],
    [2, 40_000],
  ]) {
    const { data } = gridIndices(columns, rows);
    expect(data.length).toBe(6 * (columns - 1) * (rows - 1));
    expect(new Set(data).size).toBe(columns * rows);
  }
});
