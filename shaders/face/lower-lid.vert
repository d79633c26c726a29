// The lower lid moves so little that its kept picture can simply be pulled along with it.
#include ../common/view.glsl
#include sheet.glsl

out vec2 vUv;
out vec3 vShade;

// What the upper lid leaves of the lower margin's colour when the two touch.
const vec3 CONTACT_SHADE = vec3(0.34, 0.24, 0.23);

void main() {
  vec4 lids = lidsAt(aSheet.x);
  vUv = 0.5 + 0.5 * project(sheetPosition(lids.zwzw)).xy;
  float inside = min(aSheet.x - INNER_CORNER_MM.x, OUTER_CORNER_MM.x - aSheet.x);
  float reach = mix(0.12, 0.62, ramp(2.0, 7.0, aSheet.x - INNER_CORNER_MM.x));
  float contact = square(uBlink) * falloff(0.0, reach, aSheet.y) * ramp(0.0, 0.8, inside);
  vShade = mix(vec3(1.0), CONTACT_SHADE, contact);
  gl_Position = project(sheetPosition(lids));
}
