// Slope round the iris and outward, the height of its surface, and how much sky that surface sees.
#include ../common/math.glsl
#include height.glsl

uniform sampler2D uDraft;
uniform float uBakedRestMm;
in vec2 vUv;
out vec4 fragColour;

const float HORIZON_MM = 0.17;

void main() {
  float radiusMm = mix(uBakedRestMm, IRIS_RADIUS_MM, vUv.y);
  vec2 texelMm = vec2(TAU * radiusMm, IRIS_RADIUS_MM - uBakedRestMm) / IRIS_MAP_SIZE;
  vec2 slope = IRIS_RELIEF_MM * slopePerTexel(uDraft) / texelMm;

  float height = draftHeight(uDraft, ivec2(0));
  float walls = 0.0;
  for (float turn = 0.0; turn < 8.0; turn++) {
    float reachMm = HORIZON_MM * (0.3 + 0.2 * turn);
    vec2 offset = reachMm * vec2(cos(2.4 * turn), sin(2.4 * turn)) / texelMm;
    walls += saturate(IRIS_RELIEF_MM * (draftHeight(uDraft, ivec2(offset)) - height) / reachMm);
  }
  fragColour = vec4(0.5 + 0.5 * slope / IRIS_MAX_SLOPE, height, saturate(1.0 - walls / 5.0));
}
