#include ../common/noise.glsl

in vec2 vAcross;
in vec4 vColour;
in vec2 vSheen;
out vec4 fragColour;

const vec3 SHEEN_COLOUR = vec3(1.0, 0.9, 0.88);

void main() {
  float inside = 1.0 - abs(vAcross.x);
  vec3 colour = vColour.rgb + SHEEN_COLOUR * (vSheen.x * square(inside * (0.55 + 0.55 * noise(vSheen.y))));
  fragColour = vec4(colour, 1.0) * (vColour.a * min(inside * vAcross.y, 1.0));
}
