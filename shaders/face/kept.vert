// Skin taken from the kept picture of the face instead of being lit again. The lower lid moves so
// little that it can be pulled along like this, and on Enter the face rushes out of view.
#include ../common/view.glsl
#include sheet.glsl

out vec2 vUv;
out vec3 vShade;

// What the upper lid leaves of the lower margin's colour when the two touch.
const vec3 CONTACT_SHADE = vec3(0.3, 0.19, 0.16);
// Over the tear lake they barely meet, and the lining shows between them.
const vec3 LAKE_SHADE = vec3(0.5, 0.36, 0.33);
// Elsewhere the wet shelf turns under.
const float SHELF_MM = 0.55;

float contact() {
  float reach = mix(0.4, 0.85, pastTearLake(aSheet.x));
  return square(square(uBlink)) * square(falloff(0.04, reach, aSheet.y)) * ramp(-0.2, 1.8, insideCornersMm(aSheet.x));
}

void main() {
  vec4 lids = lidsAt(aSheet.x);
  float onShelf = falloff(0.0, 1.0, aSheet.y) * ramp(0.0, 1.2, insideCornersMm(aSheet.x)) * pastTearLake(aSheet.x);
  float turnedUnderMm = SHELF_MM * square(uBlink) * onShelf;
  // Skin by a corner stays where it is, or it would shear against the still skin beyond.
  float still = max(nearCorner(aSheet.x) * ramp(0.0, 0.9, aSheet.y), falloff(0.0, 1.0, insideCornersMm(aSheet.x)));
  vec4 pulled = mix(lids.zwzw, lids, still);
  vUv = 0.5 + (sheetPosition(pulled) - vec2(0.0, turnedUnderMm) - uRestingViewMm.xy) / uRestingViewMm.zw;
  vShade = mix(vec3(1.0), mix(LAKE_SHADE, CONTACT_SHADE, pastTearLake(aSheet.x)), contact());
  gl_Position = project(sheetPosition(lids));
}
