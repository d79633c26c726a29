// A macro lens, focused on the iris. Each part blurs itself by what this returns.
#include aperture.glsl
#include view.glsl

const float FOCUS_Z_MM = 13.0;
const float BLUR_PER_MM = 0.04;
// Field curvature: away from the middle, the plane of focus leaves the face.
// The field is this share of the frame, but always holds the eye.
const float FIELD = 0.42;
const vec2 LEAST_FIELD_MM = vec2(18.0, 11.6);
// It sits low, because the brow stands further out than the cheek.
const vec2 FIELD_CENTRE_MM = vec2(0.0, -1.4);
const float FLAT_FIELD = 0.42;
const float FIELD_BLUR_MM = 0.25;
const float MOST_BLUR_MM = 0.9;
const float REFOCUSING = 0.7;

// A camera would refocus on the upper lid as it falls, but the kept face cannot follow. So the lid is drawn toward the plane.
float towardFocus(float zMm, float share) {
  return mix(zMm, FOCUS_Z_MM, REFOCUSING * share);
}

// The diameter of the circle of confusion.
float defocusMm(vec3 p) {
  vec2 away = (p.xy - FIELD_CENTRE_MM) / max(FIELD * uRestingViewMm.zw, LEAST_FIELD_MM);
  vec2 blurMm = vec2(BLUR_PER_MM * (p.z - FOCUS_Z_MM), FIELD_BLUR_MM * max(dot(away, away) - FLAT_FIELD, 0.0));
  return min(uAperture * length(blurMm), MOST_BLUR_MM);
}
