// A strip between the lid margins: the globe is traced nowhere else.
#include ../common/view.glsl
#include ../common/lights.glsl
#include ../common/lids.glsl

// The column, and 1 on the upper margin or 0 on the lower.
in vec2 aStrip;
// 1 to show the globe bare, with the lids far out of the way.
uniform float uBare;

// The position, then the heights of the upper and lower margins.
out vec4 vPlace;
out vec2 vSlopes;
out float vPool;

const float FAR_MM = 40.0;

void main() {
  float x = uLidXMm[int(aStrip.x)];
  vec2 margins = mix(uLids[int(aStrip.x)].xy, vec2(FAR_MM, -FAR_MM), uBare);
  vPlace = vec4(x, mix(margins.y, margins.x, aStrip.y), margins);
  vSlopes = (lidsAt(x + 1.0).xy - lidsAt(x - 1.0).xy) * 0.5 * (1.0 - uBare);
  vPool = mix(lightPool(vec2(x, 0.0)), 1.0, uBare);
  gl_Position = project(vPlace.xy);
}
