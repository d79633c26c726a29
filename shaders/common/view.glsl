#include math.glsl

// The camera is orthographic and looks down -z.
uniform vec2 uViewCentreMm;
uniform vec2 uClipPerMm;
uniform float uPixelMm;
// The centre of the frame before Enter, and its size.
uniform vec4 uRestingViewMm;

// A macro lens focused on the iris.
const float FOCUS_Z_MM = 12.6;
// Blur grows faster in front of the plane of focus than behind it.
const vec2 BLUR_PER_MM = vec2(0.019, 0.0035);
// Field curvature: away from the middle, the plane of focus leaves the face.
// The sharp field is this share of the frame, but always holds the eye.
const float SHARP_FIELD = 0.3;
const vec2 LEAST_SHARP_FIELD_MM = vec2(15.5, 9.8);
// It sits low, because the brow stands further out than the cheek.
const vec2 SHARP_FIELD_OFFSET_MM = vec2(0.0, -1.6);
const float FIELD_BLUR_MM = 0.22;
const float MOST_FIELD_BLUR = 1.5;

vec4 project(vec2 positionMm) {
  return vec4((positionMm - uViewCentreMm) * uClipPerMm, 0.0, 1.0);
}

// The diameter of the circle of confusion.
float defocusMm(vec3 positionMm) {
  vec2 sharpMm = max(SHARP_FIELD * uRestingViewMm.zw, LEAST_SHARP_FIELD_MM);
  float field = max(length((positionMm.xy - uRestingViewMm.xy - SHARP_FIELD_OFFSET_MM) / sharpMm) - 0.9, 0.0);
  float aheadMm = positionMm.z - FOCUS_Z_MM;
  float depthBlurMm = dot(BLUR_PER_MM, vec2(abs(aheadMm), square(max(aheadMm, 0.0))));
  return depthBlurMm + FIELD_BLUR_MM * min(field * (1.0 + field), MOST_FIELD_BLUR);
}
