// The lid rolls back into the crease, and the fold above overhangs it.

// How far the shape and the darkness reach from the crease: on the lid, then on the fold.
const vec2 CREASE_SLOPE_REACH_MM = vec2(0.9, 0.95);
const vec2 CREASE_DARK_REACH_MM = vec2(0.7, 0.16);
const vec2 CREASE_SLOPES = vec2(-0.4, 2.1);
// The light that is lost in that broad shade, and in the fine line where the two sides touch.
const vec2 CREASE_OCCLUSION = vec2(0.6, 0.55);
// As the lens stops down for a medium, the fine line darkens toward this, to survive its cells.
const float BOLD_CONTACT = 0.95;
const float CONTACT_MM = 0.11;
// Deep in the crease, only light that has been through flesh arrives.
const vec3 CREASE_GLOW = vec3(-0.2, 0.1, 0.13);
// Half the width of its edge: at its shallowest, then at its deepest.
const vec2 CREASE_EDGE_MM = vec2(0.36, 0.09);
const float BRANCH_WIDTH_MM = 0.17;
const float BRANCH_SLOPE_PER_MM = 9.0;
const float FOLD_OVERHANG_MM = 1.1;
const float FOLD_SHADOW = 0.72;

// Falls from 1 to 0 like exp(-x), for x from 0.
float decay(float x) {
  return 1.0 / (1.0 + x * (1.0 + x * x));
}

// The lesser crease is only a groove, with a lit lip below it.
void addBranch(inout Surface skin) {
  float aboveMm = vBranch.x + 0.1 * skin.blotches.x;
  float groove = vBranch.y / (1.0 + square(aboveMm * (1.0 / BRANCH_WIDTH_MM)));
  skin.formSlope.y += BRANCH_SLOPE_PER_MM * aboveMm * groove;
  skin.occlusion *= 1.0 - groove;
  skin.albedo *= 1.0 - groove * CREASE_GLOW;
}

void addCrease(inout Surface skin) {
  float aboveMm = vAboveCreaseMm + 0.14 * skin.fineSlope.y + 0.1 * skin.blotches.x;
  // Where it grows shallow, its two sides no longer touch and it opens into a soft valley.
  float openMm = mix(CREASE_EDGE_MM.x, CREASE_EDGE_MM.y, vCreaseDepth) + 0.5 * vBlurMm;
  float onFold = ramp(-openMm, openMm, aboveMm);
  float gapMm = length(vec2(aboveMm, 0.25 * vBlurMm)) / (vCreaseWidth * (1.0 + 0.35 * skin.blotches.y));

  float slope = mix(CREASE_SLOPES.x, CREASE_SLOPES.y * falloff(0.8, 2.7, aboveMm), onFold);
  float slopeReachMm = mix(CREASE_SLOPE_REACH_MM.x, CREASE_SLOPE_REACH_MM.y, onFold);
  skin.formSlope.y += vCreaseDepth * slope * decay(gapMm / slopeReachMm);

  float darkReachMm = mix(CREASE_DARK_REACH_MM.x, CREASE_DARK_REACH_MM.y + 0.3 * vBlurMm, onFold);
  float inside = decay(gapMm / darkReachMm);
  float buried = vCreaseDepth * inside;
  float contact = mix(BOLD_CONTACT, CREASE_OCCLUSION.y, uAperture);
  skin.occlusion *= (1.0 - CREASE_OCCLUSION.x * buried) * (1.0 - contact * square(vCreaseDepth) * decay(gapMm / CONTACT_MM));
  skin.albedo *= 1.0 - buried * CREASE_GLOW;

  float shadowMm = vCreaseWidth * (0.45 + FOLD_OVERHANG_MM * max(uKeyDirection.y + 0.12, 0.0));
  skin.keyShadow *= 1.0 - vCreaseDepth * FOLD_SHADOW * (1.0 - onFold) * decay(gapMm / shadowMm);
}
