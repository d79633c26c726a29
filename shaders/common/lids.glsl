#include math.glsl

// For each column from the inner corner out: the upper and lower margins' heights now, then at rest.
uniform vec4 uLids[LID_COLUMNS];
uniform float uLidXMm[LID_COLUMNS];
uniform float uBlink;

const float LAST_COLUMN = float(LID_COLUMNS - 1);

// Negative beyond a corner.
float insideCornersMm(float xMm) {
  return min(xMm - INNER_CORNER_MM.x, OUTER_CORNER_MM.x - xMm);
}

// 1 where the lids' wet lining fills a corner, and 0 along the rest of the opening.
float nearCorner(float xMm) {
  return falloff(0.8, 4.0, insideCornersMm(xMm));
}

// 0 where the lids lie on the tear lake, and 1 where they lie on the globe.
float pastTearLake(float xMm) {
  return ramp(1.5, 7.0, xMm - INNER_CORNER_MM.x);
}

// 1 where the two lids press together, which they do only at the end of a blink.
// Past the outer corner the seam tapers into a fold.
float pressedTogether(float xMm) {
  float taperMm = xMm < 0.0 ? 0.75 : 2.4;
  return square(square(uBlink)) * ramp(-taperMm, taperMm, insideCornersMm(xMm));
}

// 0 at the inner corner and 1 at the outer.
float alongOpening(float xMm) {
  return (xMm - INNER_CORNER_MM.x) / (OUTER_CORNER_MM.x - INNER_CORNER_MM.x);
}

// The inverse of the columns' cosine spacing.
float columnAt(float xMm) {
  return acos(1.0 - 2.0 * saturate(alongOpening(xMm))) / PI * LAST_COLUMN;
}

vec4 lidsAt(float xMm) {
  int left = min(int(columnAt(xMm)), LID_COLUMNS - 2);
  float share = saturate((xMm - uLidXMm[left]) / (uLidXMm[left + 1] - uLidXMm[left]));
  return mix(uLids[left], uLids[left + 1], share);
}

// The slopes of the upper and lower margins, averaged over the nearest columns.
vec2 lidSlopesAt(float xMm) {
  return 0.5 * (lidsAt(xMm + 1.0).xy - lidsAt(xMm - 1.0).xy);
}
