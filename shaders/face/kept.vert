// Skin taken from the kept picture of the face instead of being lit again. The lower lid follows the gaze so
// little that it can be pulled along like this, and on Enter the face rushes out of view.
#include ../common/view.glsl
#include sheet.glsl

out vec2 vUv;

void main() {
  vec4 lids = lidsAt(aSheet.x);
  // Skin by a corner stays where it is, or it would shear against the still skin beyond.
  float still = max(nearCorner(aSheet.x) * ramp(0.0, 0.9, aSheet.y), falloff(0.0, 1.0, insideCornersMm(aSheet.x)));
  vUv = 0.5 + (sheetPosition(mix(lids.zwzw, lids, still)) - uRestingViewMm.xy) / uRestingViewMm.zw;
  gl_Position = project(sheetPosition(lids));
}
