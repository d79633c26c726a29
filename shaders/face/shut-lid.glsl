// How the lids' form and shade change as they shut.

// The globe domes the upper lid, its rim rolls out above the lashes, and it levels off into the socket.
const vec3 SHUT_SLOPES = vec3(-0.14, -0.52, 0.55);
// More light reaches its top than its sides. Curved as much from side to side, it would shine like a ball.
const float DOME_LIGHT = 0.5;
// Where the dome peaks, and how far it reaches.
const vec2 SHUT_APEX_MM = vec2(0.0, 0.2);
const vec2 SHUT_BULGE_RADII_MM = vec2(11.0, 7.6);
// The share of its lesser folds that the fold above the crease loses.
const float FOLD_RELAXING = 0.8;
// The light that is lost where the lids turn under to meet, and where the upper one sinks round the globe.
const vec2 SHUT_OCCLUSION = vec2(0.24, 0.56);
// Its skin is so thin that red light leaks into that shade.
const vec3 SHUT_SHADE_TINT = vec3(0.76, 0.95, 0.92);
// Stretched, it loses the violet of its folds.
const vec3 SHUT_WARMTH = vec3(0.025, -0.005, -0.03);
// The oil that it gains all over as it shuts, and loses on its dome, which would otherwise shine like metal.
const vec2 SHUT_OIL = vec2(0.5, 0.7);
// The share of the key light that the lid loses under the fold: open, then shut.
const vec2 RECESS = vec2(0.2, 0.1);
// The share of the key light that the shut lashes take from the lower lid.
const float FRINGE_SHADOW = 0.62;

// The socket's rim is where the open eye's crease lies.
float aboveSocketMm(vec2 p) {
  return p.y - creaseHeight(p.x) - uCreaseRiseMm;
}

// 1 on the upper lid, and 0 on any other skin.
float onLid(vec2 p) {
  return ramp(0.5, 1.0, vUpper) * falloff(-1.5, 1.0, aboveSocketMm(p)) * ramp(-2.5, 4.0, insideCornersMm(p.x));
}

// 1 at the margin, and 0 both `reachMm` from it and at the edge of the blinking sheets, which would otherwise show.
float nearMargin(float reachMm) {
  return falloff(0.0, reachMm, length(vFromMarginMm)) * falloff(0.0, 1.6, aSheet.z);
}

float shutLidOcclusion(vec2 p) {
  float turnedUnder = nearMargin(4.2) * pastTearLake(p.x) * ramp(0.0, 4.0, insideCornersMm(p.x));
  float offGlobe = length((p - SHUT_APEX_MM) / SHUT_BULGE_RADII_MM);
  float sunken = bell(offGlobe - 0.92, 0.34) * ramp(-5.0, 5.0, p.y) * ramp(-18.0, 0.0, p.x) * falloff(9.0, 17.0, p.x);
  // It is gone by the edge of the blinking sheet, which would otherwise show.
  sunken *= falloff(-1.5, 2.4, aboveSocketMm(p));
  return 1.0 - uBlink * dot(SHUT_OCCLUSION, vec2(turnedUnder, sunken));
}

// A falling lid pays out the fold above the crease, and drapes itself over the globe.
void drapeLid(vec2 p) {
  float shut = uBlink * onLid(p);
  float overGlobe = uBlink * ramp(-2.0, 4.0, insideCornersMm(p.x));
  vFolded *= 1.0 - FOLD_RELAXING * overGlobe * bell(aboveSocketMm(p) - 0.9, 0.95);
  // On the way down, the lid is still highest well above its margin.
  vec2 apexMm = SHUT_APEX_MM + vec2(0.0, 7.0 * (1.0 - uBlink));
  float dome = (p.y - apexMm.y) * mound(p, apexMm, SHUT_BULGE_RADII_MM);
  float rim = square(uBlink) * bell(length(vFromMarginMm) - 1.35, 0.55) * pastTearLake(p.x - 3.0);
  float socket = bell(aboveSocketMm(p) + 1.2, 1.7);
  vFormSlope.y += dot(SHUT_SLOPES, vec3(shut * dome, shut * rim, overGlobe * socket));
  vKeyReach *= 1.0 + DOME_LIGHT * shut * (mound(p, vec2(-0.8, 0.0), vec2(9.0, 7.0)) - 0.8);
  vKeyReach *= 1.0 - mix(RECESS.x, RECESS.y, uBlink) * onLid(p);
  vAlbedo *= (1.0 + shut * SHUT_WARMTH) / mix(SHUT_SHADE_TINT, vec3(1.0), shutLidOcclusion(p));
  vOil *= 1.0 + shut * (SHUT_OIL.x - SHUT_OIL.y * (1.0 - 0.7 * deepSkin()) * mound(p, vec2(2.5, 3.5), vec2(4.5, 6.0)));
}

// The shut lashes shade the lower lid, once they lie over it, and further under a higher light.
void shadeUnderFringe(vec2 p) {
  float underLashes = pastTearLake(p.x + 1.0) * ramp(-3.8, 1.5, insideCornersMm(p.x));
  float under = ramp(0.72, 1.1, uBlink) * falloff(0.4, 1.0, vUpper) * nearMargin(4.6 + 2.0 * uKeyDirection.y) * underLashes;
  vKeyReach *= 1.0 - FRINGE_SHADOW * under;
  vOil *= 1.0 - under;
}
