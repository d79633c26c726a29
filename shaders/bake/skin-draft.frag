// The skin's micro-relief and pigments, in the shut pose. Lengths are millimetres.
#include ../common/noise.glsl
#include ../face/form.glsl
#include ../face/skin-map.glsl
#include height.glsl

in vec2 vUv;
out vec4 fragColour;

// Lines of constant y here follow the lids, meet at the corners and fan out beyond them.
vec2 alongLids(vec2 p) {
  float fromMiddle = square((p.x + 0.5) / 14.0);
  float bulge = (1.0 - fromMiddle) / (1.0 + 0.45 * fromMiddle);
  float y = p.y + 0.9 - 0.075 * p.x;
  return vec2(p.x, y - bulge * 5.6 * tanh((y - 0.6) / 7.5));
}

// Worley (1996): the distances to the nearest two points, and a number for the nearest.
vec3 cells(vec2 p) {
  vec2 corner = floor(p - 0.5);
  vec4 random = cornerHashes(latticeOrigin(vec3(corner, 1.0)));
  vec4 x = corner.x + vec4(0, 1, 0, 1) + 0.16 + 0.68 * random - p.x;
  vec4 y = corner.y + vec4(0, 0, 1, 1) + 0.16 + 0.68 * fract(random * 256.0) - p.y;
  vec4 distances = sqrt(x * x + y * y);
  vec2 low = min(distances.xy, distances.zw);
  vec2 high = max(distances.xy, distances.zw);
  float nearest = min(low.x, low.y);
  float second = min(max(low.x, low.y), min(high.x, high.y));
  return vec3(nearest, second, dot(step(distances, vec4(nearest)), fract(random * 37.0)));
}

// 0 in the groove between two cells, rounding up to 1 on each.
float pillow(vec3 cell) {
  return 1.0 - square(1.0 - saturate((cell.y - cell.x) / 0.55));
}

// Thin valleys along the zero crossings of a field: sharp at the bottom, rounded at the lips.
float valley(float field, float width) {
  float across = abs(field) / width;
  return 1.0 / (1.0 + across * (0.6 + across));
}

// One long fold at `offset` from its line, fading out at both ends.
float fold(float offset, float width, float x, float centre, float reach) {
  return valley(offset, width) * bell(x - centre, reach);
}

// The crease's side branches, the folds of the lids, crow's feet, and the groove that leaves the outer corner.
float folds(vec2 p, vec2 flow, float drift) {
  float crease = p.y - creaseHeight(p.x) + 0.2 * drift;
  float y = flow.y + 0.14 * drift;
  return
    1.2 * fold(crease - 0.65 + 0.12 * (p.x + 9.0), 0.24, p.x, -10.0, 5.0) +
    0.6 * fold(crease - 1.7 + 0.1 * (p.x + 9.0), 0.26, p.x, -8.0, 4.5) +
    1.0 * fold(crease - 0.6 - 0.13 * (p.x - 9.0), 0.24, p.x, 11.0, 4.5) +
    0.3 * fold(y + 0.5 + 0.02 * p.x, 0.07, p.x, -6.5, 7.0) +
    0.3 * fold(y + 0.62 - 0.02 * p.x, 0.06, p.x, 5.0, 8.0) +
    1.1 * fold(y + 2.9 + 0.085 * p.x, 0.22, p.x, -7.5, 7.5) +
    0.75 * fold(y + 3.9 - 0.06 * p.x, 0.28, p.x, 6.0, 8.0) +
    0.55 * fold(y + 5.2 + 0.11 * p.x, 0.4, p.x, -7.0, 7.0) +
    0.45 * fold(p.y - 1.0 - 0.16 * (p.x - 13.0) + 0.2 * drift, 0.5, p.x, 16.5, 2.8) +
    0.4 * fold(p.y + 2.2 + 0.12 * (p.x - 13.0) + 0.2 * drift, 0.55, p.x, 16.0, 2.8) +
    1.9 * fold(p.y + 0.42 * (p.x - 12.3) + 0.1 * drift, 0.34, p.x, 12.8, 1.8);
}

// Melanin gathers in blotches, freckles and the mouths of pores.
float freckling(vec2 p, vec2 warp, float patches) {
  vec3 spot = cells(mat2(0.42, 0.2, -0.2, 0.42) * p + 0.07 * warp + 40.0);
  float freckle = bell(spot.x, mix(0.04, 0.19, fract(spot.z * 7.0))) * ramp(0.45, 1.0, spot.z);
  return 0.48 * freckle + 0.15 * ramp(0.3, 1.1, noise(p * 1.15 + 53.0) + 0.35 * patches) + 0.08 * warp.y;
}

void main() {
  vec2 p = skinPositionMm(vUv);
  vec2 warp = vec2(noise(p / 1.3), noise(p / 1.3 + 17.0));
  float patches = noise(p / 3.1 + 31.0);
  float mottle = noise(p * 2.3 + 71.0);
  // Far from the eye the texels are too coarse for the finest relief, which is out of focus anyway.
  vec2 texelMm = skinTexelMm(p);
  float resolved = falloff(0.04, 0.11, max(texelMm.x, texelMm.y));
  float grain = resolved * (noise(p * 7.0) + 0.7 * noise(p * 14.0));
  vec2 flow = alongLids(p) + 0.07 * warp + 0.018 * mottle;
  // Lid skin is thin and creased; brow, nose and cheek are pebbled and porous.
  float thin = falloff(0.75, 1.35, length((p - vec2(0.0, -1.2)) / vec2(17.0, 10.5)));

  vec3 plate = cells(flow * vec2(1.35, 3.6) + vec2(0.9 * flow.y, 0.0));
  vec3 pebble = cells(mat2(3.3, 1.3, -2.4, 5.6) * (mix(p, flow, 0.7 * falloff(12.0, 30.0, abs(p.x))) + 0.09 * warp.yx + 0.025 * mottle));
  vec3 pore = cells(mat2(1.3, 0.6, -0.6, 1.3) * p + 0.2 * warp);
  float pit = bell(pore.x, mix(0.06, 0.16, pore.z)) * (1.0 - 0.85 * thin) * mix(0.25, 1.0, resolved);
  // Below the lower lid the glands stand up as pale beads instead.
  float bead = bell(pore.x, 0.24) * pore.z * thin * ramp(4.0, 7.0, -p.y);

  float lines = valley(noise(flow * vec2(0.13, 1.7) + vec2(0.0, 0.9 * p.y * bell(p.y, 5.0))), 0.2) * saturate(0.68 + 0.6 * patches);
  float crossing = valley(noise(vec2(flow.x * 0.28, flow.y * 2.8 + flow.x * 0.8) + 5.0), 0.24);
  float wrinkles = mix(0.35 * falloff(14.0, 26.0, length(p)), 1.0, thin) * (lines + 0.5 * crossing * saturate(0.7 - patches));
  float deepFolds = folds(p, flow, patches);

  // The lines crowd together past the corners, so they are shallower there.
  float gentle = resolved * mix(1.0, 0.45, ramp(11.0, 15.0, abs(p.x + 1.0)));
  float plates = gentle * (pillow(plate) * (0.4 + plate.z) - 0.6);
  float pebbles = resolved * (0.35 * pillow(pebble) - square(pebble.x)) * (0.25 + 1.4 * pebble.z);
  float cellsMm = (0.9 + 0.35 * patches + 0.25 * warp.y) * (mix(0.008, 0.013, thin) * plates + mix(0.021, 0.016, thin) * pebbles);
  float swellMm = 0.028 * warp.x + 0.08 * patches + mix(0.024, 0.012, resolved) * mottle + 0.0045 * grain + 0.035 * bead;
  float heightMm = cellsMm + swellMm - 0.035 * pit - 0.062 * gentle * wrinkles - 0.21 * deepFolds;

  // Grooves see less light than the skin between them, and what they see is red.
  float hollow = 0.2 * gentle * wrinkles + 0.2 * deepFolds - 0.1 * plates - 0.17 * pebbles + 0.2 * pit - 0.16 * bead - 0.04;
  float capillaries = valley(noise(p * vec2(0.5, 0.8) + 0.3 * warp + 61.0), 0.07) * saturate(-patches) * thin;
  float melanin = freckling(p, warp, patches) + 0.06 * mottle + 0.07 * grain + 0.8 * hollow;
  float blood = 0.13 * noise(p * 1.2 + 91.0) + 0.06 * mottle - 0.07 * patches + 0.22 * capillaries + 0.6 * hollow;
  fragColour = vec4(packHeight(0.7 + heightMm), 0.5 + 0.5 * vec2(melanin, blood));
}
