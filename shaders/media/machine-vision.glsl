// 2026. An eye tracker's view: a near-infrared plate under the fits and figures taken from it.
const vec4 SIGNAL = vec4(0.78, 1, 0.24, 1);
const vec4 WHITE = vec4(1);

// Instruments shrink with the eye only as far as they stay legible.
#define UNIT_PX max(DESIGN_PX, 0.7 * CSS_PX)
#define DOT_PX max(round(1.7 * UNIT_PX), 1.0)
#define LOCK smoothstep(0.1, 1.1, uArrival)
// A lid over the pupil leaves nothing to fit.
#define TRACKING falloff(0.15, 0.35, uBlink)

#include machine-vision/plate.glsl
#include machine-vision/layout.glsl
#include machine-vision/instruments.glsl
#include machine-vision/readout.glsl
