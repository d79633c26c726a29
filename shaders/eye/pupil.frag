// What lies behind the pupil: a dim fundus, the iris's inner wall, and reflections off the lens.
#include globe.glsl
#include cornea.glsl
#include screen.glsl

uniform float uRedReflex;

const vec3 FUNDUS = vec3(0.003, 0.0021, 0.002);
const vec3 INNER_WALL = vec3(0.02, 0.008, 0.004);
const vec3 RED_REFLEX = vec3(0.75, 0.07, 0.025);
const float WALL_DEPTH_MM = 0.3;
// The lens is a poor mirror, so its images are soft: this share of the light's own radius.
const float LENS_BLUR = 0.7;

// Follows a reflection from the lens back out through the pupil and the cornea to the screen.
vec3 screenSeenBy(Ray ray) {
  float clear = falloff(-0.04, 0.04, beyondMarginMm(crossing(ray, PUPIL_DEPTH_MM)));
  pass(ray, CORNEA_BACK, AQUEOUS_INDEX / CORNEA_INDEX);
  pass(ray, CORNEA_FRONT, CORNEA_INDEX);
  return clear * screenRadiance(uEyeToFace * ray.direction, LENS_BLUR * uLightSpread.x);
}

// The third and fourth Purkinje images, off the lens's front and back.
vec3 lensReflections(Ray ray) {
  vec3 normal = meet(ray, LENS_FRONT);
  Ray third = Ray(ray.origin, reflect(ray.direction, normal));
  bend(ray, normal, AQUEOUS_INDEX / LENS_INDEX);
  mirror(ray, LENS_BACK);
  pass(ray, LENS_FRONT, LENS_INDEX / AQUEOUS_INDEX);
  float throughCornea = square(1.0 - reflectance(1.0, CORNEA_INDEX));
  return throughCornea * (
    reflectance(AQUEOUS_INDEX, LENS_INDEX) * screenSeenBy(third) +
    reflectance(LENS_INDEX, VITREOUS_INDEX) * screenSeenBy(ray)
  );
}

vec3 hole(Ray ray) {
  float wall = ramp(-0.22, 0.05, beyondMarginMm(crossing(ray, PUPIL_DEPTH_MM + WALL_DEPTH_MM)));
  float middle = falloff(0.0, 1.3, length(ray.origin.xy) / uPupilRadiusMm);
  return mix(FUNDUS, INNER_WALL, wall) * (vKey + vFill) + uRedReflex * RED_REFLEX * (0.3 + 0.7 * middle);
}

void main() {
  vec3 normal;
  Ray ray = enterCornea(normal);
  float underLid = ramp(0.0, 1.5, vBelowUpperMm);
  emit((hole(ray) + underLid * lensReflections(ray)) * (1.0 - uTakeover) + cornealReflection(normal), 1.0);
}
