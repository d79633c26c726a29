#include ../common/math.glsl
#include seam.glsl

uniform sampler2D uKept;
in vec2 vUv;
in float vSeam;
// 1 under the shut lashes.
in float vShaded;
// Across the thread of tears in the seam, and how brightly they shine.
in vec2 vTears;
out vec4 fragColour;

// Light under the lashes is diffuse: it lifts the shadows, and makes no highlights.
const float SHADOW_LIFT = 0.3;
const vec3 HIGHLIGHT_LOSS = vec3(0.52, 0.82, 0.9);

void main() {
  vec3 colour = textureLod(uKept, vUv, 0.0).rgb;
  colour *= (1.0 + SHADOW_LIFT * vShaded) / (1.0 + HIGHLIGHT_LOSS * vShaded * colour);
  fragColour = vec4(intoSeam(colour, vSeam) + colour.r * vTears.y * bell(vTears.x), 0.0);
}
