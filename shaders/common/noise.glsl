#include math.glsl

// Large odd multipliers that spread lattice coordinates over all 32 bits.
const uvec3 LATTICE_STRIDE = uvec3(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu);

// One hash for each of a cell's four corners, from 0 to 1.
vec4 cornerHashes(uint origin) {
  uvec4 bits = origin + uvec4(0u, LATTICE_STRIDE.xy, LATTICE_STRIDE.x + LATTICE_STRIDE.y);
  bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
  bits = (bits ^ (bits >> 12u)) * 0x297a2d39u;
  return vec4(ivec4(bits >> 8u)) / 16777216.0;
}

uint latticeOrigin(vec3 cell) {
  uvec3 terms = uvec3(ivec3(cell)) * LATTICE_STRIDE;
  return terms.x + terms.y + terms.z;
}

float blendCorners(vec4 corners, vec2 weight) {
  vec2 columns = mix(corners.xy, corners.zw, weight.y);
  return mix(columns.x, columns.y, weight.x);
}

// Value noise, from -1 to 1.
float noise(float x) {
  uvec2 bits = (uint(int(floor(x))) + uvec2(0u, 1u)) * LATTICE_STRIDE.x;
  vec2 ends = vec2(ivec2((bits ^ (bits >> 15u)) * 0x2c1b3c6du)) * exp2(-31.0);
  return mix(ends.x, ends.y, ramp(0.0, 1.0, fract(x)));
}

// Gradient noise, from about -1 to 1.
float noise(vec2 p) {
  vec2 f = fract(p);
  vec4 random = cornerHashes(latticeOrigin(vec3(floor(p), 0.0)));
  vec4 gradientX = random - 0.5;
  vec4 gradientY = fract(random * 256.0) - 0.5;
  vec4 ramps = gradientX * (f.x - vec4(0, 1, 0, 1)) + gradientY * (f.y - vec4(0, 0, 1, 1));
  return 3.2 * blendCorners(ramps, f * f * f * (f * (6.0 * f - 15.0) + 10.0));
}

// Value noise, from -1 to 1.
float noise(vec3 p) {
  vec3 weight = smoothstep(0.0, 1.0, fract(p));
  uint origin = latticeOrigin(floor(p));
  vec4 corners = mix(cornerHashes(origin), cornerHashes(origin + LATTICE_STRIDE.z), weight.z);
  return 2.0 * blendCorners(corners, weight.xy) - 1.0;
}
