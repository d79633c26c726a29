// The white before its vessels: a faint blush in red, and the slopes of the conjunctiva in blue and alpha.
#include ../common/noise.glsl

in vec2 vUv;
out vec4 fragColour;

void main() {
  vec2 p = (2.0 * vUv - 1.0) * SCLERA_REACH_MM;
  vec2 ripples = vec2(noise(p * vec2(1.5, 1.0)), noise(p * vec2(1.0, 1.6) + 7.0));
  vec2 beads = vec2(noise(p * 3.7 + 13.0), noise(p * 3.7 + 29.0));
  float blush = 0.11 + 0.26 * noise(p * 0.42 + 41.0) + 0.12 * ripples.x + 0.05 * beads.y;
  float capillaries = bell(noise(p * vec2(1.1, 1.8) + 0.3 * beads + 3.0) / 0.09) * saturate(0.3 + ripples.y);
  fragColour = vec4(blush, 0.09 * capillaries + 0.03, 0.5 + 0.26 * ripples + 0.23 * beads);
}
