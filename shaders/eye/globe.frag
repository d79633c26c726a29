// The globe. With CORNEA it traces the cornea and all behind it; without, the white and the corners.
#include ../common/noise.glsl
#include ../common/lights.glsl
#include ../common/camera.glsl

uniform mat3 uEyeToFace;
uniform float uPixelMm;
uniform float uBare;
uniform float uClay;

in vec4 vPlace;
in vec2 vSlopes;
in float vPool;
out vec4 fragColour;

struct Illumination {
  highp vec3 key;
  highp vec3 lamp;
  highp vec3 room;
};

struct Tissue {
  highp vec3 albedo;
  highp vec3 normal;
  highp float occlusion;
  highp float glint;
};

#include optics.glsl
#include surroundings.glsl
#include lid-shade.glsl
#include sclera.glsl
#ifdef CORNEA
#include pupil.glsl
#include iris.glsl
#else
#include corners.glsl
#endif

// The cornea clouds over its outer 7%, and the white takes a little longer to reach full strength.
const float CORNEA_CLEAR = 0.93;
const float SCLERA_OPAQUE = 1.09;

#ifdef CORNEA
// The view ray meets the cornea. Returns the normal there, in eye space.
vec3 meetCornea(out Ray ray) {
  ray = Ray(vec3(vPlace.xy, APEX_MM) * uEyeToFace - vec3(0.0, 0.0, APEX_MM), vec3(0.0, 0.0, -1.0) * uEyeToFace);
  return meet(ray, CORNEA_FRONT);
}

vec3 behindCornea(Ray ray, vec3 normal, Illumination light) {
  bend(ray, normal, 1.0 / CORNEA_INDEX);
  pass(ray, CORNEA_BACK, CORNEA_INDEX / AQUEOUS_INDEX);
  ray.origin -= ray.direction * (ray.origin.z + PUPIL_DEPTH_MM) / ray.direction.z;

  vec3 iris = shadeIris(ray, light);
  float edgeMm = max(0.6 * uPixelMm, 0.03);
  float pupil = falloff(-edgeMm, edgeMm, beyondMarginMm(ray.origin.xy));
  return pupil > 0.0 ? mix(iris, pupilInterior(ray, light.key + light.lamp + light.room), pupil) : iris;
}
#endif

void main() {
  vec2 p = vPlace.xy;
  vec2 gapMm = vec2(vPlace.z - p.y, p.y - vPlace.w) * inversesqrt(1.0 + vSlopes * vSlopes);
  Illumination light = underLids(gapMm);

  vec3 sphere = vec3(p / GLOBE_RADIUS_MM, 0.0);
  sphere = normalize(vec3(sphere.xy, sqrt(max(1.0 - dot(sphere, sphere), 0.02))));
  vec3 inEye = sphere * uEyeToFace;
  float limbal = length(GLOBE_RADIUS_MM * inEye.xy / LIMBUS_RADII_MM);
  vec4 map = scleraMap(scleraPositionMm(inEye));
  Tissue tissue = Tissue(scleraAlbedo(map, limbal), sphere, 1.0, 0.0);
#ifndef CORNEA
  if (uBare == 0.0) addCorners(tissue, p);
#endif
  tissue.albedo *= mix(vec3(0.95, 0.66, 0.62), vec3(1.0), smoothstep(0.0, 1.8 * MENISCUS_MM, gapMm.y));
  vec3 colour = tissue.albedo * wrappedLight(tissue.normal, light) * throughFlesh(tissue.occlusion);
  vec3 wetNormal = tissue.normal + vec3(0.05 * map.zw, 0.0);

#ifdef CORNEA
  Ray ray;
  vec3 corneaNormal = meetCornea(ray);
  float white = smoothstep(CORNEA_CLEAR - 0.03, SCLERA_OPAQUE, limbal + 0.006 * map.z);
  colour = mix(behindCornea(ray, corneaNormal, light), colour, white * sqrt(white));
  wetNormal = mix(uEyeToFace * corneaNormal, wetNormal, smoothstep(CORNEA_CLEAR, SCLERA_OPAQUE, limbal));
#endif

  wetNormal = normalize(wetNormal);
  vec3 mirrored = reflect(vec3(0.0, 0.0, -1.0), wetNormal);
  float blurRadians = max(0.015, 0.25 * uPixelMm);
  vec3 surroundings = screenRadiance(mirrored, blurRadians) + lampRadiance(mirrored, 2.0 * blurRadians) + roomRadiance(mirrored);
  surroundings *= corneaReflectance(max(wetNormal.z, 0.5)) * escapesLids(p, gapMm, mirrored);
  vec3 glints = glint(wetNormal) * smoothstep(0.15, 0.8, gapMm.x);
  colour += mix(surroundings, glints, tissue.glint) + tearLine(p, gapMm, sphere);

  float coverage = saturate(min(gapMm.x, gapMm.y) / max(1.5 * uPixelMm, 0.07));
  coverage *= mix(1.0, saturate((GLOBE_RADIUS_MM - length(p)) / uPixelMm), uBare);
  fragColour = vec4(develop(colour), 1.0) * coverage;
}
