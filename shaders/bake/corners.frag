// The wet tissue in the corners: its normal's x and y, how much blood shows, and how open it lies.
#include ../eye/corner-map.glsl
#include cells.glsl

in vec2 vUv;
out vec4 fragColour;

// Noises about 0.9, 0.5 and 0.2 mm across.
struct Flesh {
  highp vec2 warp;
  highp float lobes;
  highp float beads;
};

// What each feature adds to the height in millimetres, to the blood and to the openness.
const vec3 LINING = vec3(0.0, 0.38, 1.0);
const vec3 ROLLED_EDGE = vec3(0.1, -0.24, 0.06);
const vec3 TUCK = vec3(0.0, 0.1, -0.14);
const vec3 PLEAT = vec3(0.025, -0.1, 0.05);
const vec3 CAPILLARY = vec3(0.0, 0.15, 0.0);
const vec3 MOUND = vec3(0.4, 0.04, 0.18);
const vec3 MOAT = vec3(0.0, 0.26, -0.38);
const vec3 LOBULE = vec3(0.045, -0.22, 0.2);

// Where the inner and the outer corner lie deepest. Below that they face up, and catch the light.
const vec2 HOLLOW_Y_MM = vec2(-2.0, 0.2);
const vec2 CARUNCLE_CENTRE_MM = INNER_CORNER_MM + vec2(1.2, -0.12);
// From millimetres to the caruncle's own radii. Its long axis leans toward the lower lid.
const mat2 CARUNCLE_FRAME = mat2(0.58, 0.5, -0.36, 1.1);
const mat2 LOBULE_GRID = mat2(2.0, 0.8, -0.9, 2.2);

// The lining climbs from the globe to the skin and the lids, and grows redder away from its edge.
vec3 hollow(vec2 p, float depthMm, Flesh flesh) {
  float deepestMm = p.x < 0.0 ? HOLLOW_Y_MM.x : HOLLOW_Y_MM.y;
  float heightMm = 0.06 * depthMm + 0.09 * square(p.y - deepestMm) + 0.03 * flesh.warp.y;
  vec2 mottle = flesh.lobes * vec2(0.022, 0.1) + flesh.beads * vec2(0.009, 0.07);
  return LINING + vec3(vec2(heightMm, 0.2 * ramp(0.3, 1.3, depthMm)) + mottle, 0.0);
}

// A rolled free edge that the globe tucks under, and finer pleats behind it.
vec3 plica(vec2 p, float depthMm, Flesh flesh) {
  return ROLLED_EDGE * bell(depthMm - 0.4, 0.36) + TUCK * bell(depthMm + 0.02, 0.13) +
    PLEAT * noise(vec2(2.4 * depthMm, 0.9 * p.y)) * ramp(-0.6, 0.5, depthMm) +
    CAPILLARY * bell(noise(vec2(2.6 * depthMm, 1.3 * p.y) + 0.3 * flesh.lobes), 0.13);
}

// A lobed mound, dotted with pale glands, in a moat of tears.
vec3 caruncle(vec2 p, Flesh flesh) {
  float rim = length(CARUNCLE_FRAME * (p - CARUNCLE_CENTRE_MM) + 0.16 * flesh.warp) - 0.05 * flesh.lobes;
  vec3 cell = cells(LOBULE_GRID * p + 0.15 * flesh.warp);
  float lobule = bell(cell.x, 0.42) + bell(cell.y, 0.42) - 0.7;
  float pallor = 0.24 + 0.2 * flesh.lobes + 0.22 * ramp(0.2, 0.8, flesh.beads + 0.4 * flesh.lobes);
  vec3 top = LOBULE * lobule + vec3(0.009 * flesh.beads, -pallor, 0.04 * flesh.beads);
  float moat = bell(rim - 1.05, 0.2) * (0.6 + 0.4 * flesh.warp.y);
  return MOUND * falloff(0.0, 1.6, rim * rim + 0.1) + MOAT * moat + top * falloff(0.5, 1.1, rim);
}

vec3 tissue(vec2 p) {
  vec2 warp = vec2(noise(1.1 * p), noise(1.1 * p + 9.0));
  Flesh flesh = Flesh(warp, noise(2.1 * p + 0.3 * warp + 5.0), noise(4.6 * p));
  float depthMm = intoLiningMm(p) + 0.3 * warp.x + 0.11 * flesh.lobes;
  return hollow(p, depthMm, flesh) + plica(p, depthMm, flesh) + caruncle(p, flesh);
}

void main() {
  // Tears bridge any relief finer than this.
  const vec2 STEP_MM = vec2(0.05, 0.0);
  vec2 p = cornerPositionMm(vUv);
  vec3 here = tissue(p);
  vec2 rise = vec2(tissue(p + STEP_MM).x, tissue(p + STEP_MM.yx).x) - here.x;
  fragColour = vec4(0.5 - 0.5 * normalize(vec3(rise, STEP_MM.x)).xy, here.yz);
}
