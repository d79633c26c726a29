// How the upper lid's form and shade change as it shuts.

// The globe domes it, mostly from top to bottom: the added curvature, where it peaks and how far it reaches.
const vec2 SHUT_BULGE = vec2(0.04, 0.14);
const vec2 SHUT_APEX_MM = vec2(0.0, 0.1);
const vec2 SHUT_BULGE_RADII_MM = vec2(10.5, 7.0);
// The slope that the fold above the crease loses, and the share of its lesser folds.
const vec2 FOLD_RELAXING = vec2(0.04, 0.45);
// The light that is lost where it turns under toward its lashes, sinks round the globe, and runs back to the temple.
const vec3 SHUT_OCCLUSION = vec3(0.36, 0.42, 0.24);
// Its skin is so thin that red light leaks into that shade.
const vec3 SHUT_SHADE_TINT = vec3(0.9, 0.98, 1.0);
// The oil that it gains all over, and loses on its dome, which would otherwise shine like metal.
const vec2 SHUT_OIL = vec2(0.15, 0.5);

// 1 on the shut lid, and 0 on any other skin.
float onShutLid(vec2 p) {
  return uBlink * ramp(0.5, 1.0, vUpper) * falloff(-1.5, 1.0, vAboveCreaseMm) * ramp(-2.5, 4.0, insideCornersMm(p.x));
}

float shutLidOcclusion(vec2 p) {
  float turnedUnder = falloff(0.0, 4.2, length(vFromMarginMm)) * pastTearLake(p.x) * ramp(0.0, 4.0, insideCornersMm(p.x));
  float offGlobe = length((p - SHUT_APEX_MM) / SHUT_BULGE_RADII_MM);
  float sunken = bell(offGlobe - 0.98, 0.3) * ramp(-5.0, 5.0, p.y) * ramp(-18.0, 0.0, p.x) * falloff(9.0, 15.0, p.x);
  float receding = ramp(0.5, 1.0, vUpper) * mound(p, vec2(11.3, 0.8), vec2(3.4, 3.0));
  return 1.0 - uBlink * dot(SHUT_OCCLUSION, vec3(turnedUnder, sunken, receding));
}

// A falling lid pays out the fold above the crease, and drapes itself over the globe.
void drapeLid(vec2 p) {
  float shut = onShutLid(p);
  float relaxed = uBlink * bell(vAboveCreaseMm - 0.9, 0.95) * ramp(-2.0, 3.0, insideCornersMm(p.x));
  vFolded *= 1.0 - FOLD_RELAXING.y * relaxed;
  vFormSlope.y -= FOLD_RELAXING.x * relaxed;
  vFormSlope -= shut * SHUT_BULGE * (p - SHUT_APEX_MM) * mound(p, SHUT_APEX_MM, SHUT_BULGE_RADII_MM);
  vAlbedo /= mix(SHUT_SHADE_TINT, vec3(1.0), shutLidOcclusion(p));
  vOil *= 1.0 + shut * (SHUT_OIL.x - SHUT_OIL.y * mound(p, vec2(2.6, 0.0), vec2(4.5, 3.0)));
}
