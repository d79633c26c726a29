#include noise.glsl

// 1 for fine pixels. Coarse ones gather more light, and are less noisy.
uniform float uGrain;

const float GRAIN = 0.016;
// Green has twice the photosites, and the other two colours are interpolated with its help.
const vec3 GREEN_IN_GRAIN = vec3(1.0, 0.5, 1.0);

// A sensor's noise, the same in every frame. The camera's curve leaves most of it in the darker midtones.
vec3 withGrain(vec3 display) {
  uvec2 terms = uvec2(gl_FragCoord.xy) * LATTICE_STRIDE.xy;
  uint bits = terms.x + terms.y;
  bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
  vec3 random = vec3(ivec3(bits, bits << 7u, bits << 14u));
  float strength = GRAIN * exp2(-31.0) * uGrain * min(0.22 + 2.0 * display.g, 0.95 - 0.6 * display.g);
  return display + (random + random.g * GREEN_IN_GRAIN) * strength;
}
