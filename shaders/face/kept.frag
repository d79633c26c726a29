#include seam.glsl

uniform sampler2D uKept;
in vec2 vUv;
in float vSeam;
// 1 under the shut lashes, where no highlight reaches.
in float vMatte;
out vec4 fragColour;

// Skin returns little blue, so any more than this is taken for a highlight.
const float SKIN_BLUE = 0.42;
// What a highlight adds to each colour, as displayed: red is nearly full without it.
const vec3 HIGHLIGHT = vec3(0.45, 0.8, 0.9);

void main() {
  vec3 kept = textureLod(uKept, vUv, 0.0).rgb;
  float highlight = max(kept.b - SKIN_BLUE, 0.0);
  fragColour = vec4(intoSeam(kept - vMatte * highlight * HIGHLIGHT, vSeam), 0.0);
}
