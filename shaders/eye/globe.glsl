// What the rings of the globe share: their inputs, and the soft edge under the lids.
#include ../common/noise.glsl
#include ../common/lights.glsl
#include ../common/camera.glsl

uniform mat3 uEyeToFace;
uniform float uPixelMm;

in vec2 vPositionMm;
in float vBelowUpperMm;
in float vAboveLowerMm;
in vec3 vKey;
in vec3 vFill;
in float vEdgeMm;
in float vBlurMm;
in float vClearOfCorners;
out vec4 fragColour;

// Develops the light, and lays it over what is already drawn.
void emit(vec3 light, float opacity) {
  float coverage = vClearOfCorners * ramp(0.0, 1.0, min(vBelowUpperMm, vAboveLowerMm) / vEdgeMm);
  fragColour = vec4(develop(light), 1.0) * opacity * coverage;
}
