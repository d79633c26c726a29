// The view ray's way in through the cornea to the pupil's plane, and what the cornea mirrors.
#include optics.glsl
#include mirror-map.glsl

uniform sampler2D uMirrorMap;
uniform float uPupilRadiusMm;
// On Enter the margin loses its irregularity and takes the limbus's shape.
uniform float uTakeover;

// How far out from the globe the upper lashes hang.
const float LASH_SHELF_MM = 3.2;

// Returns the refracted ray in eye space, and the cornea's normal in face space.
Ray enterCornea(out vec3 normalInFace) {
  vec3 origin = vec3(vPositionMm, APEX_MM) * uEyeToFace - vec3(0.0, 0.0, APEX_MM);
  Ray ray = Ray(origin, -transpose(uEyeToFace)[2]);
  vec3 normal = meet(ray, CORNEA_FRONT);
  normalInFace = uEyeToFace * normal;
  bend(ray, normal, 1.0 / CORNEA_INDEX);
  pass(ray, CORNEA_BACK, CORNEA_INDEX / AQUEOUS_INDEX);
  ray.origin = vec3(crossing(ray, PUPIL_DEPTH_MM), -PUPIL_DEPTH_MM);
  return ray;
}

// The margin's distance from the axis in the unit direction `outward`.
float pupilRadiusMm(vec2 outward) {
  float s = outward.y;
  vec3 sines = s * vec3(2.0 * outward.x, 3.0 - 4.0 * s * s, 5.0 + s * s * (16.0 * s * s - 20.0));
  float limbusShape = inversesqrt(dot(outward * outward, square(IRIS_RADIUS_MM / LIMBUS_RADII_MM)) + 1e-6);
  return uPupilRadiusMm * mix(1.0 + dot(PUPIL_HARMONICS, sines), limbusShape, uTakeover);
}

// Negative inside the pupil.
float beyondMarginMm(vec2 p) {
  float radius = max(length(p), 1e-4);
  return radius - pupilRadiusMm(p / radius);
}

// The share of a mirrored ray that escapes past the upper lid and through its comb of lashes.
float escapesLids(vec3 mirrored) {
  vec2 lean = mirrored.xy / max(mirrored.z, 0.45);
  float belowMarginMm = vBelowUpperMm - lean.y * LASH_SHELF_MM;
  float comb = (vPositionMm.x + lean.x * LASH_SHELF_MM) * (1.5 + 0.12 * belowMarginMm);
  // Two sets of hairlines, on a noise's zero crossings, curl across each other and taper away.
  vec2 curled = vec2(1.2, 1.7) * comb + vec2(0.42 * belowMarginMm - 0.3, -1.0) * belowMarginMm;
  vec2 strands = abs(vec2(noise(curled.x), noise(curled.y + 9.0)));
  vec2 hidden = saturate((0.5 - 0.19 * belowMarginMm - strands) / (0.46 + 7.0 * uPixelMm));
  return (1.0 - hidden.x) * (1.0 - hidden.y) * ramp(-1.9, -0.3, belowMarginMm);
}

// The first Purkinje image, and the room round it.
vec3 cornealReflection(vec3 normal) {
  // The catchlight is the last thing to go on Enter.
  float alight = 1.0 - square(square(square(uTakeover)));
  return mirroredLight(uMirrorMap, normal.xy) * escapesLids(mirroredView(normal)) * alight;
}
