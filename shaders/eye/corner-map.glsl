#include ../common/math.glsl

// The corners' bake leaves out the middle of the opening, so the two lie side by side in it.
const vec2 CORNER_MAP_CENTRE_MM = vec2(-1.0, -0.8);
const vec2 CORNER_MAP_MM = vec2(9.6, 7.2);

vec2 cornerUv(vec2 p) {
  return 0.5 + (vec2(p.x - sign(p.x) * CORNERS_FROM_MM, p.y) - CORNER_MAP_CENTRE_MM) / CORNER_MAP_MM;
}

vec2 cornerPositionMm(vec2 uv) {
  vec2 p = CORNER_MAP_CENTRE_MM + (uv - 0.5) * CORNER_MAP_MM;
  return vec2(p.x + sign(p.x) * CORNERS_FROM_MM, p.y);
}

// How far past the edge of the lining a point lies. That edge is the plica semilunaris by the nose,
// and the mouth of a shallow pocket by the temple.
float intoLiningMm(vec2 p) {
  float plica = INNER_CORNER_MM.x + 3.0 + 0.07 * square(p.y - 1.6) - p.x;
  float pocket = p.x - OUTER_CORNER_MM.x + 1.35 + 0.04 * square(p.y - OUTER_CORNER_MM.y);
  return max(plica, pocket);
}
