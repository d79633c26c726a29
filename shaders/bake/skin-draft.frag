// The skin's micro-relief and pigments, in the shut pose. Lengths are millimetres, and a number
// added to a noise's position only picks another stretch of it.
#include ../face/form.glsl
#include ../face/skin-map.glsl
#include cells.glsl
#include height.glsl
#include skin-folds.glsl
#include skin-lid.glsl

in vec2 vUv;
out vec4 fragColour;

// What every feature needs to know about its place.
struct Site {
  highp vec2 p;
  highp vec2 flow;
  // Noises about 3, 1.3 and 0.4 mm across.
  highp float patches;
  highp vec2 warp;
  highp float mottle;
  // 1 on the thin, creased skin of the lids; 0 on the pebbled, porous brow, nose and cheek.
  highp float thin;
  // Far from the eye the texels are too coarse for the finest relief, which is out of focus anyway.
  highp float resolved;
  // 1 on the upper lid.
  highp float lid;
};

// A feature returns its height, and how far it hollows the skin. Hollows are dark and red.
const vec2 FOLD = vec2(-0.22, 0.18);
const vec2 WRINKLE = vec2(-0.066, 0.26);
const vec2 PEBBLE = vec2(0.02, -0.17);
const vec2 PAPULE = vec2(0.04, -0.2);
const vec2 PORE = vec2(-0.05, 0.24);
const vec2 GLAND = vec2(0.07, -0.3);
const vec2 LEVEL_SKIN = vec2(0.7, -0.04);

// Cells to a millimetre, stretched along the lids.
const mat2 PEBBLE_GRID = mat2(4.8, 1.9, -3.0, 6.8);
const mat2 PAPULE_GRID = mat2(1.7, -0.9, 1.2, 2.5);
const mat2 PORE_GRID = mat2(1.3, 0.6, -0.6, 1.3);
const mat2 FRECKLE_GRID = mat2(0.42, 0.2, -0.2, 0.42);

Site survey(vec2 p) {
  vec2 warp = vec2(noise(p / 1.3), noise(p / 1.3 + 17.0));
  float mottle = noise(p * 2.3 + 71.0);
  float thin = falloff(0.75, 1.35, length((p - vec2(0.0, -1.2)) / vec2(17.0, 10.5)));
  vec2 texelMm = skinTexelMm(p);
  float resolved = falloff(0.055, 0.125, max(texelMm.x, texelMm.y));
  return Site(p, alongLids(p) + 0.07 * warp + 0.018 * mottle, noise(p / 3.1 + 31.0), warp, mottle, thin, resolved, onUpperLid(p));
}

// 0 in the groove between two cells, rounding up to 1 on each.
float pillow(vec3 cell) {
  return 1.0 - square(1.0 - saturate((cell.y - cell.x) / 0.55));
}

// Lines that follow the lids crowd together past the corners, so they are shallower there.
float lineDepth(Site site) {
  return site.resolved * mix(1.0, 0.3, ramp(8.0, 13.0, abs(site.p.x + 1.0)));
}

vec2 lines(Site site) {
  float creased = mix(0.5 * falloff(16.0, 30.0, length(site.p)), 1.0, site.thin);
  return FOLD * longFolds(site.p, site.flow, site.patches, site.mottle) +
    site.lid * crepe(site.p, site.warp, site.patches) +
    WRINKLE * creased * (1.0 - site.lid) * lineDepth(site) * wrinkles(site.p, site.flow, site.patches);
}

// Between the furrows, finer grooves cut the skin into pebbles.
vec2 pebbles(Site site) {
  // On the upper lid the flow all but stalls, and would draw them out into streaks.
  float overGlobe = mound(site.p, vec2(0.0, 0.8), vec2(14.0, 7.0));
  vec2 combed = mix(site.p, site.flow, 0.5 * falloff(12.0, 30.0, abs(site.p.x)) * (1.0 - overGlobe));
  vec3 pebble = cells(PEBBLE_GRID * (combed + 0.13 * site.warp.yx + 0.03 * site.mottle + 0.15 * site.patches));
  float relief = (0.5 * pillow(pebble) - square(pebble.x) - 0.12) * (0.25 + 1.4 * pebble.z);
  return PEBBLE * site.resolved * relief * square(0.94 + 0.32 * site.patches + 0.27 * site.warp.y - 0.22 * site.lid);
}

// Round swellings, each of which carries its own cap of sheen.
vec2 papules(Site site) {
  vec3 papule = cells(PAPULE_GRID * (site.p + 0.14 * site.warp));
  float dome = bell(papule.x, 0.38) + bell(papule.y, 0.38) - 0.6;
  float prominence = square(0.8 + 0.4 * site.mottle + 0.5 * site.warp.x);
  return PAPULE * dome * prominence * (1.0 - 0.25 * site.thin - 0.5 * site.lid) * sqrt(site.resolved);
}

// Below the lower lid the pores' glands stand up as pale beads instead.
vec2 pores(Site site) {
  vec3 pore = cells(PORE_GRID * site.p + 0.2 * site.warp);
  float radius = mix(0.07, 0.13, pore.z) + 0.1 * (1.0 - site.resolved);
  float pit = bell(pore.x, radius) * mix(0.35 + 0.8 * square(pore.z), 0.25, site.thin);
  float bead = bell(pore.x, 0.24) * square(pore.z) * site.thin * ramp(4.0, 7.0, -site.p.y);
  return PORE * pit + GLAND * bead;
}

float swellMm(Site site) {
  float pleats = site.thin * noise(site.flow * vec2(0.16, 0.95) + vec2(23.0, 0.3 * site.p.y));
  return (0.1 * pleats + 0.07 * site.patches + 0.03 * site.warp.x + 0.016 * site.mottle) * (1.0 - 0.8 * site.lid);
}

// Small veins run down the upper lid, and show where its skin is stretched over the globe.
float venules(Site site) {
  vec2 p = site.p + 0.35 * site.warp + 0.05 * site.mottle;
  float trunks = valley(noise(p * vec2(0.3, 0.22) + 3.3), 0.08);
  float twigs = valley(noise(p * vec2(0.62, 0.45) + 2.1), 0.05) * saturate(0.4 + site.patches);
  return (trunks + 0.6 * twigs) * mound(p, vec2(0.0, 0.6), vec2(10.0, 3.6));
}

float melanin(Site site) {
  vec3 spot = cells(FRECKLE_GRID * site.p + 0.07 * site.warp + 40.0);
  float freckle = bell(spot.x, mix(0.04, 0.19, fract(spot.z * 7.0))) * ramp(0.6, 1.0, spot.z);
  float blotch = ramp(0.3, 1.1, noise(site.p * 1.15 + 53.0) + 0.35 * site.patches);
  // On the lids, freckles and blotches would read as dirt.
  float freckled = 1.0 - max(site.lid, 0.7 * site.thin);
  return 0.46 * freckle * freckled + (0.23 * blotch + 0.13 * site.warp.y + 0.11 * site.mottle) * (1.0 - 0.6 * site.thin - 0.2 * site.lid);
}

float blood(Site site) {
  float capillary = valley(noise(site.p * vec2(0.5, 0.8) + 0.3 * site.warp + 61.0), 0.07);
  float blush = 0.19 * noise(site.p * 1.6 + 91.0) + 0.06 * site.mottle - 0.09 * site.patches;
  return blush * (1.0 - 0.25 * site.lid) + 0.36 * capillary * saturate(0.2 - site.patches) * site.thin;
}

void main() {
  Site site = survey(skinPositionMm(vUv));
  vec2 relief = LEVEL_SKIN + lines(site) + pebbles(site) + papules(site) + pores(site) + follicles(site.p, site.warp);
  float grain = site.resolved * 1.2 * noise(site.p * 9.0);
  vec2 pigments = vec2(melanin(site) + 0.05 * grain, blood(site)) + vec2(0.6, 0.7) * relief.y + vec2(0.03, 0.24) * venules(site);
  fragColour = vec4(packHeight(relief.x + swellMm(site) + 0.006 * grain), 0.5 + 0.5 * pigments);
}
