#include ../common/noise.glsl
#include seam.glsl

uniform sampler2D uKept;
in vec2 vUv;
in float vSeam;
// 1 under the shut lashes.
in float vShaded;
// Along the seam, across the thread of tears in it, and how brightly they shine.
in vec3 vTears;
out vec4 fragColour;

// Light under the lashes is diffuse: it lifts the shadows, and makes no highlights.
const float SHADOW_LIFT = 0.35;
const vec3 HIGHLIGHT_LOSS = vec3(0.62, 0.8, 0.85);

void main() {
  vec3 colour = textureLod(uKept, vUv, 0.0).rgb;
  if (vShaded + vSeam > 0.0) {
    colour *= (1.0 + SHADOW_LIFT * vShaded) / (1.0 + HIGHLIGHT_LOSS * vShaded * colour);
    colour = intoSeam(colour, vSeam) + colour.r * vTears.z * ramp(-0.6, 1.3, noise(vTears.x)) * bell(vTears.y);
  }
  fragColour = vec4(colour, 0.0);
}
