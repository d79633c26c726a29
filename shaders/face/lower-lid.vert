// The lower lid moves so little that its kept picture can simply be pulled along with it.
#include ../common/view.glsl
#include sheet.glsl

out vec2 vUv;

void main() {
  vec4 lids = lidsAt(aSheet.x);
  vUv = 0.5 + 0.5 * project(sheetPosition(lids.zwzw)).xy;
  gl_Position = project(sheetPosition(lids));
}
