// The skin is two sheets, whose rows run outward from each lid margin.
#include ../common/lids.glsl
#include form.glsl

// x; the share of the way across the band that moves; millimetres beyond it; +1 upper or -1 lower.
in vec4 aSheet;

uniform float uCreaseRiseMm;

// The upper band ends just above the crease, and the lower this far below its resting margin.
const float ABOVE_CREASE_MM = 0.3;
const float LOWER_BAND_MM = 3.1;
// The first row tucks under the globe's soft edge, which is widest at the corners.
const vec2 LIP_MM = vec2(0.4, 1.4);

// `lids` are the margins at this x, now and at rest.
vec2 sheetPosition(vec4 lids) {
  bool upper = aSheet.w > 0.0;
  float margin = upper ? lids.x : lids.y;
  float crease = creaseHeight(aSheet.x) + uCreaseRiseMm + ABOVE_CREASE_MM;
  float bandEdge = upper ? max(crease, lids.z + 1.0) : lids.w - LOWER_BAND_MM;
  float lip = aSheet.y < 0.0 ? min(mix(LIP_MM.x, LIP_MM.y, nearCorner(aSheet.x)), 0.5 * (lids.x - lids.y)) : 0.0;
  return vec2(aSheet.x, mix(margin, bandEdge, max(aSheet.y, 0.0)) + aSheet.w * (aSheet.z - lip));
}
