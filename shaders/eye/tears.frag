// The wet things that stay put as the globe turns: the tissue in the corners, and the tears along the lower lid.
#include globe.glsl
#include glints.glsl
#include sclera-map.glsl

struct Tissue {
  highp vec3 albedo;
  highp float opacity;
  // The normal's x and y.
  highp vec2 lean;
};

#include corners.glsl

const vec3 MENISCUS = vec3(0.37, 0.23, 0.215);
const float MENISCUS_MM = 0.36;
const float BEADS_PER_MM = 1.6;

// The tears curve up from the globe to the lid, so along some stretch they face each light.
Tissue meniscus(vec2 lumps, vec2 beads) {
  float height = vAboveLowerMm / max(MENISCUS_MM * (1.0 + 0.6 * lumps.y), 5.0 * uPixelMm);
  vec2 lean = vec2(0.024 * vPositionMm.x + 0.8 * uKeyHalfway.x, 0.46 - 0.44 * height);
  vec2 ripples = vec2(0.06 * lumps.x + 0.14 * noise(BEADS_PER_MM * vPositionMm.x), 0.02 * beads.y);
  return Tissue(MENISCUS, 0.45 * falloff(0.3, 1.2, height), lean + ripples);
}

void main() {
  // The conjunctiva's ripples, at two other scales, serve as this tissue's relief.
  vec2 onMap = vec2(abs(vPositionMm.x) - 7.0, vPositionMm.y + 2.0);
  vec2 lumps = scleraMap(0.6 * onMap).zw;
  vec2 beads = scleraMap(1.5 * onMap.yx).zw;
  Tissue tissue = meniscus(lumps, beads);
  addCorners(tissue, vPositionMm);

  vec3 shine = glints(tissue.lean) * mix(0.55, 1.0, ramp(0.1, 0.3, vEdgeMm));
  // Between the corners, its beads mirror the ceiling wherever they tip upward.
  float beaded = ramp(-0.2, 0.4, beads.x) * falloff(8.0, 12.0, abs(vPositionMm.x));
  shine += 0.8 * uRoomColour * beaded * bell(tissue.lean.y - 0.24, 0.05);
  // The film is thick in places and nearly dry in others.
  shine *= ramp(0.3, 1.3, vBelowUpperMm) * mix(0.15, 1.2, ramp(-0.45, 0.5, lumps.x + 0.5 * beads.x));
  emit(tissue.albedo * (vKey + vFill) + shine, mix(tissue.opacity, 1.0, saturate(1.4 * shine.g)));
}
