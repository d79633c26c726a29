// The margin is a moist shelf between the globe and the lashes.
// `across` is 0 against the globe and 1 at the shelf's outer edge.

const vec3 MUCOSA = vec3(0.66, 0.32, 0.29);
const vec3 SHELF_TINT = vec3(1.02, 1.0, 1.08);
const vec3 LASH_LINE_FLUSH = vec3(0.94, 0.85, 0.85);
// Each is for the lower lid, then the upper.
const vec2 ROOT_DARKNESS = vec2(0.24, 0.72);
const vec2 CONTACT_OCCLUSION = vec2(0.34, 0.55);

// The shelf rises from the globe and rolls over; the lower lid goes on swelling a little below it.
float marginSlope(float across, float distanceMm) {
  float shelf = 0.6 * falloff(0.5, 1.45, across) + 0.4 * falloff(0.0, 0.3, across);
  return shelf + (1.0 - vUpper) * 0.3 * bell(distanceMm - 1.4, 0.65);
}

// The lining darkens with the skin, though less.
vec3 shelfAlbedo(vec3 skin, float across) {
  return mix(MUCOSA * sqrt(skin.r), SHELF_TINT * skin, mix(0.3, 0.95, ramp(0.05, 0.6, across)));
}

float lashRoots(float across, float ragged) {
  vec2 rows = ROOT_DARKNESS * vec2(bell(across - 1.25, 0.45), bell(across - 0.5 - ragged, 1.45));
  return vLashRoots * mix(rows.x, rows.y, vUpper);
}

void addMargin(inout Surface skin) {
  float distanceMm = length(vFromMarginMm);
  float across = distanceMm / vMarginWidthMm + 0.22 * skin.fineSlope.y;
  float shelf = falloff(0.55, 1.15, across);
  skin.formSlope += vFromMarginMm * (marginSlope(across, distanceMm) / max(distanceMm, 1e-3));
  // Tears fill the fine relief in.
  skin.fineSlope *= 1.0 - 0.35 * shelf - 0.4 * falloff(0.3, 0.8, across);
  skin.wet = (1.0 - vUpper) * falloff(0.9, 1.5, across) * ramp(0.75, 1.2, skin.oil);

  vec3 flushed = skin.albedo * mix(LASH_LINE_FLUSH, vec3(1.0), ramp(0.5, 2.4, distanceMm));
  float bare = 1.0 - lashRoots(across, 0.9 * skin.fineSlope.x);
  skin.albedo = mix(flushed, shelfAlbedo(skin.albedo, across), shelf) * bare;
  skin.oil *= bare;

  float contact = mix(CONTACT_OCCLUSION.x, CONTACT_OCCLUSION.y, square(vUpper));
  skin.occlusion *= 1.0 - contact * falloff(0.0, mix(0.25, 0.55, vUpper), distanceMm);
}
