#include aperture.glsl
#include math.glsl

// Two distant panels, the era's screen and a lamp. A colour is the light on a white surface facing one.
uniform vec3 uKeyDirection;
uniform vec3 uKeyColour;
uniform vec3 uKeyHalfway;
uniform vec3 uLampDirection;
uniform vec3 uLampColour;
uniform vec3 uLampHalfway;
// The tangent of each panel's angular radius: key, then lamp.
uniform vec2 uLightSpread;
uniform vec3 uRoomColour;

// Light that has bounced between folds of skin, or passed through them, comes out red.
vec3 throughFlesh(float visibility) {
  return visibility * mix(vec3(1.06, 0.92, 0.88), vec3(1.0), visibility);
}

// The frame is low-key: the light pools on the eye, a little toward its own side, and falls away.
const vec2 POOL_RADII_MM = vec2(21.5, 18.5);
const float POOL_SHIFT_MM = 3.0;
// With the square and the fourth power of the distance: by itself, and through the open lens.
const vec2 POOL_FALL = vec2(0.95, 0.2);
const vec2 VIGNETTED_FALL = vec2(1.15, 0.35);

float lightPool(vec2 positionMm) {
  vec2 away = (positionMm - vec2(-1.8, -0.5) - POOL_SHIFT_MM * uKeyDirection.xy) / POOL_RADII_MM;
  float reach = dot(away, away);
  return 1.0 / (1.0 + reach * dot(mix(POOL_FALL, VIGNETTED_FALL, uAperture), vec2(1.0, reach)));
}
