// What the three rings of the globe share: their inputs, the tear line and the edge under the lids.
#include ../common/grain.glsl
#include ../common/lights.glsl
#include ../common/camera.glsl

uniform mat3 uEyeToFace;
uniform float uPixelMm;

in vec2 vPositionMm;
in float vBelowUpperMm;
in float vAboveLowerMm;
in vec3 vKey;
in vec3 vFill;
in vec4 vTear;
out vec4 fragColour;

const float TEAR_WIDTH_MM = 0.056;
const float MENISCUS_GLEAM = 0.07;
const float LID_EDGE_MM = 0.19;

// A soft gleam along the lower lid's meniscus, and a broken chain of glints on it.
vec3 tearGlints() {
  float beads = noise(0.95 * vPositionMm.x) + 0.55 * noise(4.3 * vPositionMm.x);
  float swell = saturate(0.3 + 0.7 * beads);
  float widthMm = max(TEAR_WIDTH_MM * (0.4 + swell), uPixelMm);
  float offLineMm = vAboveLowerMm - vTear.w;
  float glints = bell(offLineMm, widthMm) * square(swell) * TEAR_WIDTH_MM / widthMm;
  return vTear.rgb * (glints + MENISCUS_GLEAM * bell(offLineMm, 2.6 * TEAR_WIDTH_MM));
}

// Develops the light, and lays it over what is already drawn.
void emit(vec3 light, float opacity) {
  float coverage = saturate(min(vBelowUpperMm, vAboveLowerMm) / max(1.5 * uPixelMm, LID_EDGE_MM));
  fragColour = vec4(withGrain(develop(light + tearGlints())), 1.0) * opacity * coverage;
}
