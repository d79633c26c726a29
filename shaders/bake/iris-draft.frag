// The iris's structure at the resting pupil. x is the angle, y runs from the pupil's margin to the root.
#include ../common/noise.glsl
#include height.glsl

uniform float uSeed;
uniform float uCollarette;
uniform float uCrypts;
uniform float uFurrows;

in vec2 vUv;
out vec4 fragColour;

const float RUFF_WIDTH = 0.032;
const float FLOOR_HEIGHT = 0.2;

// The angle enters as a point on a circle, so there is no seam. `around` counts cells in one turn.
float ringNoise(vec2 polar, float around, float outward) {
  float angle = TAU * polar.x;
  return noise(vec3(vec2(cos(angle), sin(angle)) * around / TAU, polar.y * outward + 3.7 * uSeed + around));
}

float thread(float field) {
  return bell(field / 0.42);
}

// A ring of lens-shaped openings, at most one a sector: how deep in one this point lies, up to 1.
float cryptRing(vec2 polar, float sectors, float radius, vec2 size, float chance) {
  float sector = floor(fract(polar.x) * sectors);
  vec4 random = cornerHashes(latticeOrigin(vec3(sector, sectors, uSeed)));
  vec2 radii = size * mix(vec2(0.45), vec2(1.0), random.xy);
  vec2 centre = vec2(0.5 + (random.z - 0.5) * (1.0 - 2.0 * radii.x), radius + radii.y * (0.3 + 1.3 * random.z * random.x));
  vec2 away = (vec2(fract(polar.x * sectors), polar.y) - centre) / radii;
  return random.w < chance ? 1.0 - mix(abs(away.x), away.x * away.x, 0.5) - away.y * away.y : -1.0;
}

// Contraction furrows are broken arcs in the outer half.
float furrows(vec2 polar, float sway) {
  float rings = (polar.y + 0.035 * sway) * 10.5;
  float arc = smoothstep(-0.35, 0.35, ringNoise(vec2(polar.x, floor(rings)), 9.0, 1.0));
  return bell((fract(rings) - 0.5) / 0.2) * arc * smoothstep(0.55, 0.66, polar.y) * uFurrows;
}

void main() {
  float sway = ringNoise(vUv, 9.0, 2.2);
  float lumps = ringNoise(vUv, 41.0, 5.5);
  float velvet = ringNoise(vUv + vec2(0.003, 0.04) * lumps, 120.0, 15.0);
  float nap = ringNoise(vUv + vec2(0.001, 0.02) * velvet, 300.0, 38.0);
  vec2 wavy = vUv + vec2(0.008 * sway + 0.0045 * lumps + 0.0017 * velvet, 0.012 * velvet + 0.004 * nap);

  float zigzag = abs(ringNoise(vec2(wavy.x, 0.0), 23.0, 0.0));
  float collarette = uCollarette + 0.2 * (0.3 - zigzag) + 0.025 * sway;
  float outside = wavy.y - collarette;
  float ciliary = smoothstep(-0.05, 0.025, outside);

  float bundles = thread(ringNoise(wavy, 46.0, 2.6));
  float fibres = thread(ringNoise(wavy, 115.0, 6.0));
  float strands = ringNoise(wavy, 360.0, 7.0);
  float threads = 0.4 * bundles + 0.42 * fibres + 0.11 * strands;

  // The shell is open threads inside the collarette, and a thick lumpy blanket outside it.
  float pupillary = 0.32 + 0.08 * vUv.y / uCollarette + 0.22 * threads + 0.08 * velvet + 0.04 * nap + 0.08 * lumps;
  float blanket = 0.61 + 0.12 * lumps + 0.085 * velvet + 0.06 * nap + 0.16 * threads * falloff(0.0, 1.1, outside);
  float ridge = bell((outside - 0.025) / 0.075) * (0.8 + 0.4 * lumps);
  float shell = mix(pupillary, blanket - 0.15 * outside, ciliary) + 0.2 * ridge;

  vec2 fromCollarette = vec2(wavy.x, outside);
  float crypt = max(
    max(cryptRing(fromCollarette, 15.0, 0.06, vec2(0.45, 0.16), uCrypts),
      cryptRing(fromCollarette, 23.0, -0.16, vec2(0.45, 0.11), uCrypts)),
    0.55 * cryptRing(wavy, 33.0, 0.62, vec2(0.42, 0.12), 0.7 * uCrypts)
  );
  // Bundles of fibres bridge the openings and fray their edges.
  float opening = smoothstep(-0.25, 1.0, crypt + 0.12 * strands + 0.15 * velvet - 0.3 * fibres);
  float furrow = furrows(wavy, sway);
  float height = mix(shell - 0.12 * furrow, FLOOR_HEIGHT + 0.3 * threads, opening);

  float beads = ringNoise(vUv, 85.0, 0.0);
  float ruff = falloff(0.5, 1.4, vUv.y / (RUFF_WIDTH * (1.0 + 0.55 * beads)));
  height = mix(height, 0.3 + 0.15 * beads, ruff);

  // The border layer thins on the walls of a crypt and over the collarette, and gathers in freckles.
  float freckle = smoothstep(0.3, 0.95, ringNoise(wavy, 27.0, 5.0) + 0.25 * velvet) * ciliary;
  float wall = 4.0 * opening * (1.0 - opening);
  float border =
    0.43 + 0.06 * sway - 0.03 * lumps - 0.03 * velvet + 0.075 * nap - 0.045 * strands - 0.04 * ridge - 0.04 * wall +
    0.12 * smoothstep(0.5, 0.95, vUv.y) + 0.17 * freckle + 0.3 * ruff;
  fragColour = vec4(packHeight(height), border, furrow);
}
