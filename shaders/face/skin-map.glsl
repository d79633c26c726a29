#include ../common/math.glsl

// The skin's bake covers the face in the shut pose, with its texels crowded on the eye.
const vec2 SKIN_CENTRE_MM = vec2(-1.0, 0.0);
const vec2 SKIN_CROWDING_MM = vec2(28.0, 28.0);
const vec2 SKIN_REACH = vec2(0.83, 0.835);
// The steepest slope that the bake can store.
const float SKIN_MAX_SLOPE = 1.2;

// Rows far from the eye cover more skin across too, or their texels would be long enough to streak.
float rowWidening(float row) {
  return 1.0 + 1.2 * row * row;
}

vec2 skinUv(vec2 positionMm) {
  vec2 p = (positionMm - SKIN_CENTRE_MM) / SKIN_CROWDING_MM;
  p.x /= rowWidening(p.y);
  return 0.5 + 0.5 * p * inversesqrt(1.0 + p * p) / SKIN_REACH;
}

vec2 skinPositionMm(vec2 uv) {
  vec2 q = (2.0 * uv - 1.0) * SKIN_REACH;
  vec2 p = q * inversesqrt(1.0 - q * q);
  return SKIN_CENTRE_MM + SKIN_CROWDING_MM * vec2(p.x * rowWidening(p.y), p.y);
}

vec2 skinTexelMm(vec2 positionMm) {
  vec2 p = (positionMm - SKIN_CENTRE_MM) / SKIN_CROWDING_MM;
  vec2 widening = vec2(rowWidening(p.y), 1.0);
  vec2 stretch = 1.0 + square(p / widening);
  return 2.0 * SKIN_REACH * SKIN_CROWDING_MM * widening * stretch * sqrt(stretch) / SKIN_MAP_SIZE;
}
