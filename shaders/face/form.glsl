#include ../common/math.glsl

// The face's large forms, as a height toward the viewer. All lengths are millimetres.

const float NOSE_X_MM = -27.8;
// Above 2, its ridge is flatter than a Gaussian's.
const float NOSE_BLUNTNESS = 2.25;

float smoothMax(float a, float b, float radius) {
  return 0.5 * (a + b + sqrt(square(a - b) + radius * radius));
}

float mound(vec2 p, vec2 centre, vec2 radii) {
  vec2 away = (p - centre) / radii;
  return exp(-dot(away, away));
}

// The line of the upper lid's crease, for the usual opening.
float creaseHeight(float x) {
  float sag = 0.45 * bell(x - 9.4, 5.0) + 0.8 * bell(x + 17.0, 3.8);
  return 7.6 - sag - square(x) * (0.024 + 0.00018 * x) / (1.0 + square(x / 38.0));
}

// The lids lie on the globe, but stand off it below and toward the nose.
float lidShell(vec2 p) {
  return 13.7 - square(p.x + 0.3) / (p.x < 0.0 ? 37.0 : 27.0) - square(p.y - 0.2) / (p.y < 0.0 ? 66.0 : 27.0);
}

// How far a point lies inside the face's outline, which swells at the brow and the cheekbone.
float insideOutlineMm(vec2 p) {
  return 23.2 + 2.4 * bell(p.y - 12.0, 6.0) + 4.4 * bell(p.y + 15.0, 10.0) - p.x;
}

// 0 on the ridge of the nose and 1 halfway down its side. It is narrowest level with the eye.
float acrossNose(vec2 p) {
  float halfWidthMm = 6.0 + 0.27 * smoothMax(-p.y - 1.0, 2.0 * p.y - 13.0, 9.0);
  return (p.x - NOSE_X_MM) / halfWidthMm;
}

float orbit(vec2 p) {
  float temple = -square(max(p.x + 3.0, 0.0)) / (60.0 + 0.6 * abs(p.x) + 0.05 * square(p.y));
  float edge = -9.0 * falloff(-5.0, 7.0, insideOutlineMm(p));
  float brow = 7.0 * ramp(6.0, 22.0, p.y + square(p.x - 2.0) / 130.0) - 3.6 * ramp(17.0, 36.0, p.y + 0.2 * p.x);
  float fold = 3.4 * mound(vec2(p.x, p.y - creaseHeight(p.x)), vec2(4.5, 2.2), vec2(12.0, 3.5));
  float cheek = 4.2 * ramp(7.5, 24.0, -p.y + square(p.x - 3.0) / 120.0);
  float cheekbone = 6.5 * mound(vec2(p.x, p.y - 0.45 * p.x), vec2(5.0, -27.0), vec2(19.0, 10.5));
  float nose = (11.0 - 0.2 * p.y) * exp(-pow(abs(acrossNose(p)) + 1e-3, NOSE_BLUNTNESS));
  float innerHollow = -3.2 * mound(p, vec2(-13.0, 5.0), vec2(7.5, 7.5));
  float outerRim = 2.2 * mound(vec2(p.x + square(p.y + 1.0) / 26.0, p.y), vec2(18.5, -2.0), vec2(5.5, 11.0));
  return 8.7 + temple + edge + brow + fold + cheek + cheekbone + nose + innerHollow + outerRim;
}

float faceHeight(vec2 p) {
  // The muscle under the lower lashes bunches into a roll.
  float roll = 0.5 * mound(vec2(p.x, p.y - square(p.x - 0.5) / 38.0), vec2(3.0, -7.2), vec2(8.5, 1.6));
  // The tear trough runs from the inner corner down along the socket's rim.
  float trough = -0.3 * mound(vec2(p.x, p.y - square(p.x - 6.0) / 38.0), vec2(-5.0, -16.0), vec2(9.0, 2.7));
  float overCornea = 0.8 * mound(p, vec2(0.0, 1.6), vec2(9.0, 5.0));
  return smoothMax(lidShell(p) + overCornea, orbit(p), 1.9 + 2.2 * ramp(8.0, 17.0, abs(p.x)) + 1.4 * ramp(3.0, 9.0, -p.y)) + roll + trough;
}

// `height` is the face's at `p`.
vec2 faceSlope(vec2 p, float height) {
  const vec2 STEP_MM = vec2(0.3, 0.0);
  return (vec2(faceHeight(p + STEP_MM), faceHeight(p + STEP_MM.yx)) - height) / STEP_MM.x;
}
