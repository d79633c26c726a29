#include ../face/skin-map.glsl
#include height.glsl

uniform sampler2D uDraft;
in vec2 vUv;
out vec4 fragColour;

void main() {
  vec2 slope = slopePerTexel(uDraft) / skinTexelMm(skinPositionMm(vUv));
  fragColour = vec4(0.5 + 0.5 * slope / SKIN_MAX_SLOPE, fetchDraft(uDraft, ivec2(0)).zw);
}
