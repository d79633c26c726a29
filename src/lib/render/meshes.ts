import { type Attribute, Geometry, type OGLRenderingContext } from './ogl.js';

/** Two triangles for each cell of a grid, stored row by row, that `keep` accepts. */
export function gridIndices(
  columns: number,
  rows: number,
  keep: (column: number, row: number) => boolean = () => true,
): { data: Uint32Array } {
  const indices: number[] = [];
  for (let row = 0; row < rows - 1; row++) {
    for (let column = 0; column < columns - 1; column++) {
      const at = row * columns + column;
      const above = at + columns;
      if (keep(column, row)) indices.push(at, at + 1, above, above, at + 1, above + 1);
    }
  }
  return { data: new Uint32Array(indices) };
}

/**
 * One ribbon of this many segments for each item, whose attributes are vec4s. They are copied to
 * every vertex, because a software renderer runs each instance of an instanced draw as its own call.
 */
export function ribbons<Name extends string>(
  gl: OGLRenderingContext,
  segments: number,
  items: Record<Name, number[]>[],
): Geometry {
  const perItem = 2 * (segments + 1);
  const attribute = (
    size: number,
    at: (item: number, vertex: number) => number[],
  ): Partial<Attribute> => {
    const data = new Float32Array(items.length * perItem * size);
    for (let vertex = 0; vertex < items.length * perItem; vertex++) {
      data.set(at(Math.floor(vertex / perItem), vertex % perItem), vertex * size);
    }
    return { size, data };
  };
  const names = Object.keys(items[0]) as Name[];
  return new Geometry(gl, {
    ...Object.fromEntries(names.map((name) => [name, attribute(4, (item) => items[item][name])])),
    aRibbon: attribute(2, (_, vertex) => [(vertex >> 1) / segments, vertex % 2 ? 1 : -1]),
    index: gridIndices(
      2,
      items.length * (segments + 1),
      (_, row) => row % (segments + 1) < segments,
    ),
  });
}

/** Quads for a vertex shader to place; see `shaders/media/frame/main.vert`. */
export function quads(gl: OGLRenderingContext, count: number): Geometry {
  const data = new Float32Array(8 * count).map((_, at) => (at % 2 ? at >> 3 : (at >> 1) % 4));
  const index = gridIndices(2, 2 * count, (_, row) => row % 2 === 0);
  return new Geometry(gl, { aQuad: { size: 2, data }, index });
}
