// The wet tissue in the corners of the opening.
#include corner-map.glsl

uniform sampler2D uCorners;
uniform float uSkinDepth;

// With the least blood and the most.
const vec3 PALE_LINING = vec3(0.6, 0.38, 0.35);
const vec3 FLUSHED_LINING = vec3(0.38, 0.14, 0.14);
// How strongly its relief shades each colour: red spreads furthest under the surface.
const vec3 LINING_RELIEF = vec3(0.8, 1.15, 1.15);
// What the lining's own melanin absorbs on the deepest skin.
const vec3 LINING_MELANIN = vec3(0.52, 0.5, 0.54);
const float LINING_GLOSS = 1.8;
// The plica is drawn out as the eye turns from the nose, by this much a radian.
const float PLICA_PULL_MM = 1.4;

void addCorners(inout Tissue tissue, vec2 p) {
  float inside = ramp(0.0, 0.9, abs(p.x) - CORNERS_FROM_MM);
  p.x -= PLICA_PULL_MM * uEyeToFace[2].x * ramp(1.5, 3.3, p.x - INNER_CORNER_MM.x) * step(p.x, 0.0);
  float depthMm = intoLiningMm(p);
  vec4 map = vec4(0.5);
  if (inside > 0.0) map = textureLod(uCorners, cornerUv(p), 0.0);
  vec2 lean = 2.0 * map.xy - 1.0;

  float lining = inside * (0.5 * ramp(-2.1, 0.4, depthMm) + 0.5 * ramp(-0.2, 1.2, depthMm));
  vec3 shading = throughFlesh(map.w) * max(1.0 + dot(lean, uKeyDirection.xy) * LINING_RELIEF, 0.0);
  shading *= 1.0 - uSkinDepth * uSkinDepth * LINING_MELANIN;
  tissue.opacity = mix(tissue.opacity, 1.0, lining);
  tissue.albedo = mix(tissue.albedo, mix(PALE_LINING, FLUSHED_LINING, map.z) * shading, lining / max(tissue.opacity, 1e-3));
  float pooled = inside * ramp(-0.5, -0.1, depthMm);
  tissue.lean = mix(tissue.lean, lean, pooled);
  // It shines on its pale, raised parts.
  tissue.gloss = mix(tissue.gloss, LINING_GLOSS * square(falloff(0.0, 0.9, map.z)), pooled);
}
