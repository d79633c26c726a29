// The pupil's margin, and what lies behind it.

uniform float uPupilRadiusMm;
// On Enter the margin loses its irregularity and takes the limbus's shape.
uniform float uTakeover;
uniform float uRedReflex;

const vec3 FUNDUS = vec3(0.0042, 0.0022, 0.0021);
const vec3 INNER_WALL = vec3(0.016, 0.007, 0.004);
const vec3 RED_REFLEX = vec3(0.85, 0.07, 0.02);
const float WALL_DEPTH_MM = 0.3;
// P3 and P4 lie far from the plane of focus.
const float P3_BLUR_RADIANS = 0.2;
const float P4_BLUR_RADIANS = 0.2;

// The margin's distance from the axis in the unit direction `outward`.
float pupilRadiusMm(vec2 outward) {
  float s = outward.y;
  vec3 sines = s * vec3(2.0 * outward.x, 3.0 - 4.0 * s * s, 5.0 + s * s * (16.0 * s * s - 20.0));
  float limbusShape = 1.0 / length(outward * IRIS_RADIUS_MM / LIMBUS_RADII_MM);
  return uPupilRadiusMm * mix(1.0 + dot(PUPIL_HARMONICS, sines), limbusShape, uTakeover);
}

// Negative inside the pupil.
float beyondMarginMm(vec2 p) {
  float radius = max(length(p), 1e-4);
  return radius - pupilRadiusMm(p / radius);
}

// Follows a reflection from the lens back out through the pupil and the cornea to the screen.
vec3 screenSeenBy(Ray ray, float blurRadians) {
  vec2 atPupil = ray.origin.xy - ray.direction.xy * (ray.origin.z + PUPIL_DEPTH_MM) / ray.direction.z;
  float clear = falloff(-0.04, 0.04, beyondMarginMm(atPupil));
  pass(ray, CORNEA_BACK, AQUEOUS_INDEX / CORNEA_INDEX);
  pass(ray, CORNEA_FRONT, CORNEA_INDEX);
  return clear * screenRadiance(uEyeToFace * ray.direction, blurRadians * uLightSpread.x / 0.3);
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
    reflectance(AQUEOUS_INDEX, LENS_INDEX) * screenSeenBy(third, P3_BLUR_RADIANS) +
    reflectance(LENS_INDEX, VITREOUS_INDEX) * screenSeenBy(ray, P4_BLUR_RADIANS)
  );
}

// `ray` has just reached the pupil's plane.
vec3 pupilInterior(Ray ray, vec3 light) {
  vec2 deeper = ray.origin.xy - ray.direction.xy * WALL_DEPTH_MM / ray.direction.z;
  float wall = smoothstep(-0.22, 0.05, beyondMarginMm(deeper));
  float depth = falloff(0.0, 1.3, length(ray.origin.xy) / uPupilRadiusMm);
  vec3 hole = mix(FUNDUS, INNER_WALL, wall) * light + uRedReflex * RED_REFLEX * (0.3 + 0.7 * depth);
  return (hole + lensReflections(ray)) * (1.0 - uTakeover);
}
