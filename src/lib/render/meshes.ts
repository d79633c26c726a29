import { Geometry, type OGLRenderingContext } from 'ogl';

/** Two triangles for each cell of a grid, stored row by row, that `keep` accepts. */
export function gridIndices(
  columns: number,
  rows: number,
  keep: (column: number, row: number) => boolean = () => true,
): { data: Uint16Array } {
  const indices: number[] = [];
  for (let row = 0; row < rows - 1; row++) {
    for (let column = 0; column < columns - 1; column++) {
      const at = row * columns + column;
      const above = at + columns;
      if (keep(column, row)) indices.push(at, at + 1, above, above, at + 1, above + 1);
    }
  }
  return { data: new Uint16Array(indices) };
}

/** One ribbon of this many segments for each instance. An instance is one vec4 for each name. */
export function ribbons<Name extends string>(
  gl: OGLRenderingContext,
  segments: number,
  instances: Record<Name, number[]>[],
): Geometry {
  const edges = Array.from({ length: segments + 1 }, (_, at) => [
    at / segments,
    -1,
    at / segments,
    1,
  ]);
  const attributes = (Object.keys(instances[0]) as Name[]).map((name) => [
    name,
    { size: 4, instanced: 1, data: new Float32Array(instances.flatMap((each) => each[name])) },
  ]);
  return new Geometry(gl, {
    aRibbon: { size: 2, data: new Float32Array(edges.flat()) },
    index: gridIndices(2, segments + 1),
    ...Object.fromEntries(attributes),
  });
}
