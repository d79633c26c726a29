#include noise.glsl

const float GRAIN = 0.02;

// A sensor's noise, the same in every frame. Like shot noise, it is weakest in the blacks.
vec3 withGrain(vec3 display) {
  uvec2 terms = uvec2(gl_FragCoord.xy) * LATTICE_STRIDE.xy;
  uint bits = terms.x + terms.y;
  float random = float(int((bits ^ (bits >> 15u)) * 0x2c1b3c6du)) * exp2(-31.0);
  return display + random * GRAIN * min(0.25 + 2.0 * display.g, 0.75);
}
