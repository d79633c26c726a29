// The margin is a moist shelf between the globe and the lashes.
// `across` is 0 against the globe and 1 at the shelf's outer edge.

uniform float uBlink;

const vec3 MUCOSA = vec3(0.53, 0.28, 0.265);
const vec3 SHELF = vec3(0.5, 0.36, 0.335);
const vec3 LASH_LINE_FLUSH = vec3(0.97, 0.88, 0.88);
// For the lower lid, then the upper.
const vec2 ROOT_DARKNESS = vec2(0.08, 0.62);
// Where that darkness lies across the shelf, and how far it spreads.
const vec2 ROOTS_ACROSS = vec2(1.45, 1.5);
const vec2 ROOTS_SPREAD = vec2(0.66, 0.74);
const float AWNING = 0.45;
const float LUMP_REACH_MM = 2.4;
const float LUMP_SCALE = 0.45;
const vec2 LUMP_OFFSET = vec2(0.325, 0.175);
const float LUMPINESS = 0.42;
// Under a medium, whose cells would lose a faint seam, and through the open lens, where a dark one is eyeliner.
const vec2 SEAM_OCCLUSION = vec2(0.68, 0.34);
const float LAKE_HOLLOW = 0.28;
// The upper margin lies in shade, so its line of tears must be this wet to show.
const float UPPER_TEARS = 7.0;

float onThisLid(vec2 lowerAndUpper) {
  return mix(lowerAndUpper.x, lowerAndUpper.y, vUpper);
}

// The shelf rises from the globe and rolls over, least where it is narrow. Above its lashes the upper lid
// goes on rounding, which turns it to the light.
float marginSlope(float across) {
  return 0.6 * (vMarginWidthMm * falloff(0.5, 1.7, across) + 0.7 * (1.0 - uBlink) * vUpper * vLashRoots * falloff(0.5, 6.5, across));
}

// The lining darkens with the skin, though less. Where the shelf narrows into a corner it is all mucosa.
vec3 shelfAlbedo(Surface skin, float across) {
  vec3 lining = mix(MUCOSA, SHELF, ramp(0.0, 0.6, across - 0.7 * skin.blotches.y - 0.5 * vUpper) * saturate(2.0 * vMarginWidthMm - 0.45));
  return mix(lining * sqrt(skin.albedo.r), skin.albedo, 0.62 - 0.7 * skin.albedo.r);
}

float lashRoots(float across, float ragged) {
  float band = bell(across - onThisLid(ROOTS_ACROSS) - ragged, onThisLid(ROOTS_SPREAD));
  return vLashRoots * onThisLid(ROOT_DARKNESS) * band;
}

// The bake's relief, enlarged, serves for the swellings round the lashes and their glands.
// The upper lid shows them in full only as it shuts.
vec4 marginLumps(float distanceMm) {
  float lumpy = saturate(LUMP_REACH_MM - distanceMm) * saturate(1.4 - 3.0 * vBlurMm - 0.9 * vUpper * (1.0 - square(uBlink)));
  vec4 lumps = vec4(0.0);
  if (lumpy > 0.0) lumps = lumpy * bakeAt(LUMP_SCALE * vUvs.xy + LUMP_OFFSET, vMipLevel - 1.0);
  return lumps;
}

// Where the shut lids meet they shade each other, raggedly above. By the nose a thread of tears lies just below.
void addSeam(inout Surface skin, float distanceMm, vec4 lumps) {
  float reachMm = vSeamMm * max(1.0 + vUpper * (2.0 * lumps.x + 0.5 * skin.blotches.x + 2.0 * skin.fineSlope.y), 0.4);
  skin.occlusion *= 1.0 - mix(SEAM_OCCLUSION.x, SEAM_OCCLUSION.y, uAperture) * vSeam * decay(length(vec2(distanceMm, 0.45 * vBlurMm)) / reachMm);
  // The lids part round the tear lake, in a soft hollow.
  skin.occlusion *= 1.0 - LAKE_HOLLOW * vPooled * bell(vFromMarginMm.y - 0.12, 0.32);
  float thread = vPooled * bell(vFromMarginMm.y + 0.18 + 0.4 * lumps.y, 0.1);
  vec2 threadSlope = vec2(2.0 * lumps.x + skin.fineSlope.x - 0.15, 2.0 * vFromMarginMm.y + 0.35);
  skin.formSlope = mix(skin.formSlope, threadSlope, thread);
  skin.wet += 0.8 * thread;
}

void addMargin(inout Surface skin) {
  float distanceMm = length(vFromMarginMm);
  vec4 lumps = marginLumps(distanceMm);
  float wander = 0.3 * skin.fineSlope.y + 0.4 * skin.blotches.x + 0.8 * lumps.y;
  float across = distanceMm / (vMarginWidthMm + 0.3 * vBlurMm) + wander;
  // Where the lids press together their shelves are hidden, and would else show as eyeliner.
  float shelf = falloff(0.45, 1.3, across) * (1.0 - vSeam);
  float swollen = bell(across - 1.15, 0.65);
  // The glands roughen the lower shelf's outer edge, and tears fill the shelf's own relief in.
  float beaded = (1.0 - vUpper) * square(square(swollen));
  skin.formSlope += vFromMarginMm * (marginSlope(across) / (distanceMm + 1e-3 + 0.15 * vSeam));
  skin.formSlope += LUMPINESS * lumps.xy * (swollen + 0.7 * vUpper * bell(distanceMm - 1.1, 0.7));
  skin.fineSlope *= 1.0 - mix(0.75, 0.1, vUpper) * shelf - 0.3 * beaded;
  skin.wet = (1.0 - 0.7 * vUpper) * swollen * ramp(0.7, 1.4, skin.oil);

  vec3 flushed = skin.albedo * mix(LASH_LINE_FLUSH, vec3(1.0), max(ramp(0.8, 3.2, distanceMm), 0.7 * vUpper));
  float bare = 1.0 - lashRoots(across, 0.9 * skin.fineSlope.x + 1.3 * vUpper * lumps.x);
  skin.albedo = mix(flushed, shelfAlbedo(skin, across) * (1.0 - 1.8 * lumps.w * FINE_BLOOD), shelf) * throughFlesh(bare);
  skin.oil *= bare * bare * (1.0 - 0.6 * shelf - 0.4 * beaded) * (1.0 - 0.7 * vUpper * swollen);

  // The upper shelf faces down, under the lashes' awning.
  skin.keyShadow *= 1.0 - AWNING * vUpper * vLashRoots * falloff(0.9, 2.2, across) * ramp(-0.3, 0.25, uKeyDirection.y);

  float raggedMm = distanceMm + 0.25 * vUpper * (skin.fineSlope.y + 2.0 * lumps.x);
  skin.occlusion *= 1.0 - vContact * falloff(0.0, mix(0.2, 0.42, vUpper) + vBlurMm, raggedMm);
  skin.wet += UPPER_TEARS * vUpper * vContact * bell(distanceMm - 0.3, 0.12);
  addSeam(skin, distanceMm, lumps);
}
