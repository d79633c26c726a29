// Slope round the iris and outward, the height of its surface, and how much sky that surface sees.
#include ../common/math.glsl
#include ../eye/iris-map.glsl
#include height.glsl

uniform sampler2D uDraft;
uniform float uBakedRestMm;
in vec2 vUv;
out vec4 fragColour;

const float HORIZON_MM = 0.3;
const float PROBES = 12.0;
// Light spreads through the stroma, so it sees less of the surface's own slope than of the slope round it.
const float SURFACE_SHARE = 0.45;
const float SPREAD_SHARE = 0.9;

void main() {
  float radiusMm = mix(uBakedRestMm, IRIS_RADIUS_MM, vUv.y);
  vec2 texelMm = vec2(TAU * radiusMm, IRIS_RADIUS_MM - uBakedRestMm) / IRIS_MAP_SIZE;
  vec2 slope = SURFACE_SHARE * IRIS_RELIEF_MM * slopePerTexel(uDraft) / texelMm;

  float height = draftHeight(uDraft, ivec2(0));
  float walls = 0.0;
  for (float turn = 0.0; turn < PROBES; turn++) {
    float reachMm = HORIZON_MM * sqrt((turn + 0.5) / PROBES);
    vec2 heading = cos(GOLDEN_ANGLE * turn - vec2(0.0, 0.5 * PI));
    float rise = IRIS_RELIEF_MM * (draftHeight(uDraft, ivec2(reachMm * heading / texelMm)) - height) / reachMm;
    walls += saturate(rise);
    slope += heading * rise * (2.0 * SPREAD_SHARE / PROBES);
  }
  fragColour = vec4(0.5 + 0.5 * slope / IRIS_MAX_SLOPE, height, 1.0 / (1.0 + 1.9 * walls / PROBES));
}
