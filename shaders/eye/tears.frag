// The wet things that stay put as the globe turns: the tissue in the corners, and the tears along the lower lid.
#include globe.glsl
#include glints.glsl
#include sclera-map.glsl

struct Tissue {
  highp vec3 albedo;
  highp float opacity;
  // The normal's x and y.
  highp vec2 lean;
  highp float gloss;
};

#include corners.glsl

const vec3 MENISCUS = vec3(0.37, 0.23, 0.215);
const float MENISCUS_MM = 0.4;
const float BEADS_PER_MM = 1.9;
const float MENISCUS_GLOSS = 0.7;
const float CEILING_GLINT = 2.4;

// The tears curve up from the globe to the lid, so along some stretch they face each light.
Tissue meniscus(vec2 lumps, float beads) {
  float height = vAboveLowerMm / max(MENISCUS_MM * (1.0 + 0.45 * lumps.y + 0.2 * beads) + vBlurMm, 5.0 * uPixelMm);
  vec2 lean = vec2(0.023 * vPositionMm.x + 0.78 * uKeyHalfway.x + 0.1 * lumps.x, 0.46 - 0.44 * height + 0.012 * beads);
  // The film is thick in places and nearly dry in others.
  float gloss = MENISCUS_GLOSS * ramp(-0.85, 1.1, 0.95 * beads + 0.8 * lumps.x);
  return Tissue(MENISCUS, 0.45 * falloff(0.3, 1.2, height), lean, gloss);
}

// Between the corners, the tears mirror the ceiling wherever they tip upward. The open lens
// resolves so thin a line only in the middle.
vec3 ceilingGlint(vec2 lean) {
  return CEILING_GLINT * uRoomColour * falloff(7.5, 13.0, abs(vPositionMm.x) + 2.0 * uAperture) * bell(lean.y - 0.24, 0.06);
}

void main() {
  // The conjunctiva's ripples, enlarged, serve as the meniscus's.
  vec2 lumps = scleraMap(0.6 * vPositionMm).zw;
  Tissue tissue = meniscus(lumps, noise(BEADS_PER_MM * abs(vPositionMm.x) + 1.4 * lumps.x + 5.0));
  addCorners(tissue, vPositionMm);
  vec3 shine = (glints(tissue.lean) + ceilingGlint(tissue.lean)) * (tissue.gloss * ramp(0.3, 1.3, vBelowUpperMm));
  emit(tissue.albedo * (vKey + vFill) + shine, mix(tissue.opacity, 1.0, saturate(1.4 * shine.g)));
}
