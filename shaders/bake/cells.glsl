#include ../common/noise.glsl

// Worley (1996): the distances to the nearest two points, and a number for the nearest.
vec3 cells(vec2 p) {
  const float JITTER = 0.68;
  vec2 corner = floor(p - 0.5);
  vec4 random = cornerHashes(latticeOrigin(vec3(corner, 1.0)));
  vec4 x = corner.x + vec4(0, 1, 0, 1) + 0.5 + JITTER * (random - 0.5) - p.x;
  vec4 y = corner.y + vec4(0, 0, 1, 1) + 0.5 + JITTER * (fract(random * 256.0) - 0.5) - p.y;
  vec4 distances = sqrt(x * x + y * y);
  vec2 low = min(distances.xy, distances.zw);
  vec2 high = max(distances.xy, distances.zw);
  float nearest = min(low.x, low.y);
  float second = min(max(low.x, low.y), min(high.x, high.y));
  return vec3(nearest, second, dot(step(distances, vec4(nearest)), fract(random * 37.0)));
}
