// Skin taken from the kept picture of the face instead of being lit again. The lower lid moves so
// little that it can be pulled along like this, and on Enter the face rushes out of view.
#include ../common/view.glsl
#include sheet.glsl

// The centre of the kept picture, and its size.
uniform vec4 uKeptViewMm;

out vec2 vUv;
out vec3 vShade;

// What the upper lid leaves of the lower margin's colour when the two touch.
const vec3 CONTACT_SHADE = vec3(0.36, 0.27, 0.25);

float contact() {
  float reach = mix(0.12, 0.62, ramp(2.0, 7.0, aSheet.x - INNER_CORNER_MM.x));
  return square(uBlink) * falloff(0.0, reach, aSheet.y) * ramp(0.0, 0.8, insideCornersMm(aSheet.x));
}

void main() {
  vec4 lids = lidsAt(aSheet.x);
  vUv = 0.5 + (sheetPosition(lids.zwzw) - uKeptViewMm.xy) / uKeptViewMm.zw;
  vShade = mix(vec3(1.0), CONTACT_SHADE, contact());
  gl_Position = project(sheetPosition(lids));
}
