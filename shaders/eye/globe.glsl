// What the three rings of the globe share: their inputs, the tear line and the edge under the lids.
#include ../common/grain.glsl
#include ../common/lights.glsl
#include ../common/camera.glsl

uniform mat3 uEyeToFace;
uniform float uPixelMm;

in vec4 vPlace;
in vec3 vKey;
in vec3 vFill;
in vec4 vTear;
out vec4 fragColour;

const float TEAR_WIDTH_MM = 0.042;
const float LID_EDGE_MM = 0.14;

// A broken chain of glints along the lower lid.
vec3 tearGlints() {
  float beads = noise(1.35 * vPlace.x) + 0.5 * noise(4.3 * vPlace.x);
  float widthMm = max(TEAR_WIDTH_MM * (1.0 + 0.3 * beads), uPixelMm);
  float line = bell(vPlace.w - vTear.w - 0.02 * beads, widthMm) * TEAR_WIDTH_MM / widthMm;
  return vTear.rgb * line * square(saturate(0.4 + 0.5 * beads));
}

// Develops the light, and lays it over what is already drawn.
void emit(vec3 light, float opacity) {
  float coverage = saturate(min(vPlace.z, vPlace.w) / max(1.5 * uPixelMm, LID_EDGE_MM));
  fragColour = vec4(withGrain(develop(light + tearGlints())), 1.0) * opacity * coverage;
}
