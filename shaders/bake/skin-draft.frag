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

// Thin valleys along the zero crossings of a noise.
float valley(float field, float width) {
  return 1.0 / (1.0 + square(field / width));
}

// One long fold at `offset` from its line, fading out at both ends.
float fold(float offset, float width, float x, float centre, float reach) {
  return valley(offset, width) * bell((x - centre) / reach);
}

float folds(vec2 p, vec2 flow, float drift) {
  float crease = p.y - creaseHeight(p.x) + 0.25 * drift;
  float below = flow.y + 0.2 * drift;
  return
    1.0 * fold(crease - 0.75 + 0.11 * (p.x + 9.0), 0.2, p.x, -10.0, 5.0) +
    0.8 * fold(crease - 0.7 - 0.13 * (p.x - 9.0), 0.2, p.x, 11.0, 4.5) +
    1.1 * fold(below + 3.1 + 0.075 * p.x, 0.26, p.x, -7.0, 8.0) +
    0.9 * fold(below + 3.9 - 0.05 * p.x, 0.3, p.x, 6.0, 8.0) +
    0.7 * fold(below + 6.6 + 0.17 * p.x, 0.34, p.x, -7.0, 7.0) +
    1.3 * fold(below - 0.1 + 0.22 * (p.x - 12.3), 0.2, p.x, 13.6, 2.4);
}

void main() {
  vec2 p = skinPositionMm(vUv);
  vec2 warp = vec2(noise(p / 1.3), noise(p / 1.3 + 17.0));
  float patches = noise(p / 3.1 + 31.0);
  float mottle = noise(p * 2.1 + 71.0);
  float grain = noise(p * 7.0);
  vec2 flow = alongLids(p) + 0.085 * warp;
  // Lid skin is thin and creased; brow, nose and cheek are pebbled and porous.
  float thin = falloff(0.75, 1.35, length((p - vec2(0.0, -1.2)) / vec2(17.0, 10.0)));

  vec3 plate = cells(flow * vec2(1.25, 2.9) + vec2(0.9 * flow.y, 0.0));
  vec3 pebble = cells(mat2(3.1, 1.3, -2.4, 5.2) * (mix(p, flow, 0.7) + 0.11 * warp.yx + 0.035 * mottle));
  vec3 pore = cells(mat2(1.3, 0.6, -0.6, 1.3) * p + 0.2 * warp);
  float pit = bell(pore.x / mix(0.07, 0.17, pore.z)) * mix(1.0, 0.35, thin);

  float lines = valley(noise(flow * vec2(0.16, 1.5)), 0.17) * saturate(0.55 + 0.9 * patches);
  float crossing = valley(noise(vec2(flow.x * 0.3, flow.y * 2.4 + flow.x * 0.8) + 5.0), 0.2);
  float wrinkles = mix(0.3, 1.0, thin) * (lines + 0.4 * crossing * saturate(0.6 - patches));
  float deepFolds = folds(p, flow, patches);

  float roughness = 0.9 + 0.4 * patches + 0.25 * warp.y;
  float heightMm =
    roughness * (pillow(plate) * mix(0.008, 0.019, thin) * (0.5 + plate.z) +
    (0.35 * pillow(pebble) - pebble.x * pebble.x) * mix(0.026, 0.016, thin) * (0.25 + 1.4 * pebble.z)) +
    0.03 * warp.x + 0.075 * patches + 0.016 * mottle + 0.0055 * grain - 0.035 * pit - 0.055 * wrinkles - 0.2 * deepFolds;

  float freckle = smoothstep(0.62, 1.15, noise(p / 0.9 + 53.0) + 0.3 * warp.y + 0.2 * patches);
  float melanin = 0.07 * mottle + 0.07 * warp.y + 0.05 * grain + 0.2 * freckle + 0.16 * pit + 0.1 * deepFolds;
  float blood =
    0.12 * noise(p * 1.2 + 91.0) + 0.05 * mottle + 0.14 * wrinkles + 0.2 * deepFolds +
    0.09 * (0.6 - pillow(plate)) + 0.12 * (pebble.x - 0.4) + 0.12 * pit;
  fragColour = vec4(packHeight(0.7 + heightMm), 0.5 + 0.5 * vec2(melanin, blood));
}
