#include ../common/noise.glsl

in vec2 vAcross;
in vec4 vColour;
in vec3 vSheen;
out vec4 fragColour;

const vec3 SHEEN_COLOUR = vec3(0.95, 0.9, 0.92);
const vec3 GLOW_COLOUR = vec3(0.42, 0.17, 0.05);

void main() {
  float inside = 1.0 - abs(vAcross.x);
  // A cylinder mirrors the light along one side, and lets it through, browned, along the other.
  float flecks = 0.7 + 0.3 * noise(vSheen.y);
  vec2 sides = square(saturate(1.0 - 1.4 * abs(vAcross.x - vec2(vSheen.z, -vSheen.z))));
  vec3 colour = vColour.rgb + vSheen.x * flecks * (sides.x * flecks * SHEEN_COLOUR + sides.y * GLOW_COLOUR);
  float coverage = vColour.a * ramp(0.0, 1.0, inside * vAcross.y);
  // Blending is done on display values, in which a part-covered pixel would come out too dark.
  fragColour = vec4(colour, 1.0) * coverage * mix(0.7, 1.0, coverage);
}
