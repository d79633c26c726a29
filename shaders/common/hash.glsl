// PCG3D (Jarzynski and Olano, 2020). Integer arithmetic gives the same numbers on every GPU.
vec3 hash(ivec3 cell) {
  uvec3 v = uvec3(cell) * 1664525u + 1013904223u;
  v.x += v.y * v.z;
  v.y += v.z * v.x;
  v.z += v.x * v.y;
  v ^= v >> 16u;
  v.x += v.y * v.z;
  v.y += v.z * v.x;
  v.z += v.x * v.y;
  return vec3(ivec3(v >> 8u)) / 16777216.0;
}
