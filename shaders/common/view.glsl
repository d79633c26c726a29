#include math.glsl

// The camera is orthographic and looks down -z.
uniform vec2 uViewCentreMm;
uniform vec2 uClipPerMm;
uniform float uPixelMm;
// The centre of the frame before Enter, and its size.
uniform vec4 uRestingViewMm;

vec4 project(vec2 positionMm) {
  return vec4((positionMm - uViewCentreMm) * uClipPerMm, 0.0, 1.0);
}
