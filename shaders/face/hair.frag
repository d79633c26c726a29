#include ../common/math.glsl

in vec2 vAcross;
in vec4 vColour;
in vec2 vSheen;
in vec2 vScales;
out vec4 fragColour;

const vec3 SHEEN_COLOUR = vec3(0.64, 0.64, 0.68);
const vec3 GLOW_COLOUR = vec3(0.24, 0.11, 0.05);

// Three zigzags that never line up, so that a hair's edge wavers and its shine breaks into sparks.
float roughness() {
  vec3 zigzags = abs(fract(vScales.x * vec3(0.37, 0.61, 1.13)) - 0.5);
  return vScales.y * (dot(zigzags, vec3(2.0)) - 1.5);
}

void main() {
  float rough = roughness();
  float inside = 1.0 - abs(vAcross.x) * (1.0 - rough);
  // A cylinder mirrors the light along one side, and lets it through, browned, along the other.
  vec2 sides = square(saturate(1.0 - 1.4 * abs(vAcross.x - vec2(vSheen.y, -vSheen.y))));
  vec3 colour = vColour.rgb + vSheen.x * square(0.9 + 2.8 * rough) * (sides.x * SHEEN_COLOUR + sides.y * GLOW_COLOUR);
  float coverage = vColour.a * ramp(0.0, 1.0, inside * vAcross.y);
  // Blending is done on display values, in which a part-covered pixel would come out too dark.
  fragColour = vec4(colour, 1.0) * coverage * mix(0.9, 1.0, coverage);
}
