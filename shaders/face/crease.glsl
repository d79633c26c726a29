// The lid rolls back into the crease, and the fold above overhangs it.

// How far the shape and the darkness reach from the crease: on the lid, then on the fold.
const vec2 CREASE_SLOPE_REACH_MM = vec2(0.9, 1.25);
const vec2 CREASE_DARK_REACH_MM = vec2(0.62, 0.16);
const vec2 CREASE_SLOPES = vec2(-0.4, 1.9);
const float CREASE_OCCLUSION = 0.88;
// Deep in the crease, only light that has been through flesh arrives.
const vec3 CREASE_GLOW = vec3(0.0, 0.36, 0.36);
const float FOLD_OVERHANG_MM = 1.3;
const float FOLD_SHADOW = 0.85;

// Falls from 1 to 0 like exp(-x), for x from 0.
float decay(float x) {
  return 1.0 / (1.0 + x * (1.0 + x * x));
}

void addCrease(inout Surface skin) {
  float aboveMm = vAboveCreaseMm + 0.1 * skin.fineSlope.y + 0.11 * skin.blotches.x;
  float onFold = ramp(-0.055, 0.055, aboveMm);
  float gapMm = abs(aboveMm) / (mix(0.25, 1.0, vCreaseDepth) * vCreaseWidth * (1.0 + 0.35 * skin.blotches.y));

  float slope = mix(CREASE_SLOPES.x, CREASE_SLOPES.y * falloff(0.8, 2.7, aboveMm), onFold);
  float slopeReachMm = mix(CREASE_SLOPE_REACH_MM.x, CREASE_SLOPE_REACH_MM.y, onFold);
  skin.formSlope.y += vCreaseDepth * slope * decay(gapMm / slopeReachMm);

  float buried = vCreaseDepth * decay(gapMm / mix(CREASE_DARK_REACH_MM.x, CREASE_DARK_REACH_MM.y, onFold));
  skin.occlusion *= 1.0 - CREASE_OCCLUSION * buried;
  skin.albedo *= 1.0 - buried * buried * CREASE_GLOW;

  float shadowMm = 0.45 + FOLD_OVERHANG_MM * max(uKeyDirection.y + 0.12, 0.0);
  skin.keyShadow *= 1.0 - vCreaseDepth * FOLD_SHADOW * (1.0 - onFold) * decay(gapMm / shadowMm);
}
