// Skin taken from the kept picture of the face instead of being lit again. The lower lid moves so
// little that it can be pulled along like this, and on Enter the face rushes out of view.
#include ../common/view.glsl
#include sheet.glsl

out vec2 vUv;
out float vSeam;
out float vShaded;
out vec2 vTears;

// Past the tear lake, the wet shelf turns under as the lids meet.
const float SHELF_MM = 0.7;
// A thread of tears lies in the seam: its half-width, as a share of the band.
const float THREAD_WIDTH = 0.026;
// It shines little under the lashes, and most by the tear lake, as a share of the red in the skin there.
const vec2 THREAD_SHINE = vec2(0.3, 1.8);

vec2 tears() {
  float shine = THREAD_SHINE.x + THREAD_SHINE.y * bell(aSheet.x - INNER_CORNER_MM.x - 2.0, 1.5);
  float beaded = square(square(fract(91.7 * aSheet.x)));
  return vec2(aSheet.y / THREAD_WIDTH - 1.5, shine * beaded * pressedTogether(aSheet.x));
}

float contact() {
  float reach = mix(0.45, 0.9, pastTearLake(aSheet.x));
  return pressedTogether(aSheet.x) * square(square(falloff(0.0, reach, aSheet.y)));
}

void main() {
  vec4 lids = lidsAt(aSheet.x);
  float onShelf = falloff(0.0, 1.0, aSheet.y) * ramp(0.0, 1.2, insideCornersMm(aSheet.x)) * pastTearLake(aSheet.x);
  float turnedUnderMm = SHELF_MM * square(uBlink) * onShelf;
  // Skin by a corner stays where it is, or it would shear against the still skin beyond.
  float still = max(nearCorner(aSheet.x) * ramp(0.0, 0.9, aSheet.y), falloff(0.0, 1.0, insideCornersMm(aSheet.x)));
  vec4 pulled = mix(lids.zwzw, lids, still);
  vUv = 0.5 + (sheetPosition(pulled) - vec2(0.0, turnedUnderMm) - uRestingViewMm.xy) / uRestingViewMm.zw;
  vSeam = contact();
  vTears = tears();
  vShaded = square(uBlink) * falloff(0.6, 1.0, aSheet.y) * ramp(1.0, 4.0, insideCornersMm(aSheet.x));
  gl_Position = project(sheetPosition(lids));
}
