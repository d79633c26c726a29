// The camera is orthographic and looks down -z.
uniform vec2 uViewCentreMm;
uniform vec2 uClipPerMm;
uniform float uPixelMm;

// A macro lens focused on the iris.
const float FOCUS_Z_MM = 12.4;
const float BLUR_PER_MM = 0.02;
// Field curvature: away from the middle, the plane of focus leaves the face.
const vec2 SHARP_FIELD_MM = vec2(14.5, 8.8);
const float FIELD_BLUR_MM = 0.17;
const float MOST_FIELD_BLUR = 1.5;

vec4 project(vec2 positionMm) {
  return vec4((positionMm - uViewCentreMm) * uClipPerMm, 0.0, 1.0);
}

// The diameter of the circle of confusion.
float defocusMm(vec3 positionMm) {
  float field = max(length((positionMm.xy + vec2(1.0, 0.5)) / SHARP_FIELD_MM) - 0.9, 0.0);
  return BLUR_PER_MM * abs(positionMm.z - FOCUS_Z_MM) + FIELD_BLUR_MM * min(field * (1.0 + field), MOST_FIELD_BLUR);
}
