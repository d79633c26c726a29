#include ../common/noise.glsl

in vec2 vAcross;
in vec4 vColour;
in vec2 vSheen;
out vec4 fragColour;

const vec3 SHEEN_COLOUR = vec3(1.0, 0.9, 0.88);

void main() {
  float inside = 1.0 - abs(vAcross.x);
  vec3 colour = vColour.rgb + SHEEN_COLOUR * (vSheen.x * square(inside * (0.65 + 0.35 * noise(vSheen.y))));
  float coverage = vColour.a * min(inside * vAcross.y, 1.0);
  // Blending is done on display values, in which a part-covered pixel would come out too dark.
  fragColour = vec4(colour, 1.0) * coverage * mix(0.6, 1.0, coverage);
}
