// The wet tissue in the corners: its normal's x and y, how much blood shows, and how open it lies.
#include ../eye/corner-map.glsl
#include cells.glsl

in vec2 vUv;
out vec4 fragColour;

const vec2 CARUNCLE_CENTRE_MM = INNER_CORNER_MM + vec2(1.0, -0.2);
// From millimetres to the caruncle's own radii. Its long axis leans toward the lower lid.
const mat2 CARUNCLE_FRAME = mat2(0.55, 0.36, -0.3, 0.85);
const float CARUNCLE_HEIGHT_MM = 0.3;
const mat2 LOBULE_GRID = mat2(1.3, 0.5, -0.6, 1.45);
const vec3 LOBULE = vec3(0.09, -0.26, 0.12);
const float PLICA_HEIGHT_MM = 0.13;
// The lining climbs from the globe to the skin.
const float RISE = 0.06;

// Its height, blood and openness.
vec3 tissue(vec2 p) {
  vec2 warp = vec2(noise(1.1 * p), noise(1.1 * p + 9.0));
  float lobes = noise(2.1 * p + 0.3 * warp + 5.0);
  float beads = noise(4.6 * p);
  float depthMm = intoLiningMm(p) + 0.14 * warp.x + 0.03 * lobes;

  // A rolled free edge, and finer pleats behind it.
  float edge = bell(depthMm - 0.4, 0.36);
  float pleats = noise(vec2(2.4 * depthMm, 0.9 * p.y)) * ramp(-0.6, 0.5, depthMm);
  float capillary = bell(noise(vec2(2.6 * depthMm, 1.3 * p.y) + 0.3 * lobes), 0.13);
  float tuck = bell(depthMm + 0.02, 0.13);
  vec3 plica = vec3(
    PLICA_HEIGHT_MM * edge + 0.02 * pleats + 0.022 * lobes + 0.003 * beads + 0.03 * warp.y + 0.09 * square(p.y + 2.0) + RISE * depthMm,
    0.38 + 0.34 * ramp(0.3, 1.3, depthMm) - 0.2 * edge - 0.12 * pleats + 0.15 * tuck + 0.1 * lobes + 0.07 * beads + 0.15 * capillary,
    1.0 - 0.3 * tuck
  );

  // The caruncle is a lobed mound, dotted with pale glands, in a moat of tears.
  float rim = length(CARUNCLE_FRAME * (p - CARUNCLE_CENTRE_MM) + 0.17 * warp) - 0.05 * lobes;
  float mound = falloff(0.0, 1.6, rim * rim + 0.1);
  float gland = ramp(0.2, 0.8, beads + 0.4 * lobes);
  vec3 cell = cells(LOBULE_GRID * p + 0.15 * warp);
  float lobule = bell(cell.x, 0.42) + bell(cell.y, 0.42) - 0.7;
  vec3 caruncle = lobule * LOBULE + vec3(0.012 * lobes, -0.2 * lobes - 0.22 * gland - 0.3, 0.04 * beads);
  float moat = bell(rim - 1.03, 0.22) * (0.75 + 0.6 * warp.y);
  return plica + vec3(CARUNCLE_HEIGHT_MM * mound, 0.2 * moat, -0.5 * moat) + falloff(0.5, 1.1, rim) * caruncle;
}

void main() {
  // Tears bridge any relief finer than this.
  const vec2 STEP_MM = vec2(0.05, 0.0);
  vec2 p = cornerPositionMm(vUv);
  vec3 here = tissue(p);
  vec2 rise = vec2(tissue(p + STEP_MM).x, tissue(p + STEP_MM.yx).x) - here.x;
  fragColour = vec4(0.5 - 0.5 * normalize(vec3(rise, STEP_MM.x)).xy, here.yz);
}
