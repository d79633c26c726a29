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
const float FLOOR_HEIGHT = 0.12;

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
  return bell((fract(rings) - 0.5) / 0.15) * arc * smoothstep(0.55, 0.66, polar.y) * uFurrows;
}

void main() {
  float sway = ringNoise(vUv, 11.0, 2.5);
  float lumps = ringNoise(vUv, 44.0, 6.5);
  float velvet = ringNoise(vUv + vec2(0.002, 0.03) * lumps, 135.0, 17.0);
  float nap = ringNoise(vUv, 390.0, 44.0);
  vec2 wavy = vUv + vec2(0.007 * sway + 0.0036 * lumps + 0.0011 * velvet, 0.012 * velvet);

  float zigzag = abs(ringNoise(vec2(wavy.x, 0.0), 25.0, 0.0));
  float collarette = uCollarette + 0.15 * (zigzag - 0.33) + 0.025 * sway;
  float outside = wavy.y - collarette;
  float ciliary = smoothstep(-0.045, 0.02, outside);

  float bundles = thread(ringNoise(wavy, 52.0, 1.9));
  float fibres = thread(ringNoise(wavy, 135.0, 2.6));
  float strands = ringNoise(wavy, 380.0, 5.0);
  float threads = 0.34 * bundles + 0.46 * fibres + 0.16 * strands;

  // The shell is open threads inside the collarette, and a thick lumpy blanket outside it.
  float pupillary = 0.2 + 0.2 * vUv.y / uCollarette + 0.42 * threads + 0.05 * velvet;
  float blanket = 0.6 + 0.12 * lumps + 0.065 * velvet + 0.022 * nap + 0.2 * threads * falloff(0.0, 0.75, outside);
  float ridge = bell((outside - 0.02) / 0.07) * (0.75 + 0.45 * lumps);
  float shell = mix(pupillary, blanket - 0.18 * outside, ciliary) + 0.17 * ridge;

  vec2 fromCollarette = vec2(wavy.x, outside);
  float crypt = max(
    max(cryptRing(fromCollarette, 19.0, 0.05, vec2(0.36, 0.13), uCrypts),
      cryptRing(fromCollarette, 29.0, -0.13, vec2(0.4, 0.085), uCrypts)),
    0.7 * cryptRing(wavy, 47.0, 0.72, vec2(0.36, 0.075), 0.55 * uCrypts)
  );
  float opening = smoothstep(0.0, 0.75, crypt + 0.16 * strands + 0.15 * velvet);
  float furrow = furrows(wavy, sway);
  float height = mix(shell - 0.13 * furrow, FLOOR_HEIGHT + 0.3 * threads, opening);

  float ruff = falloff(0.6, 1.3, vUv.y / (RUFF_WIDTH * (1.0 + 0.5 * ringNoise(vUv, 80.0, 0.0))));
  height = mix(height, 0.42, ruff);

  // The border layer thins on the walls of a crypt and over the collarette, and gathers in freckles.
  float freckle = smoothstep(0.45, 0.95, ringNoise(wavy, 30.0, 6.0) + 0.25 * velvet) * ciliary;
  float wall = 4.0 * opening * (1.0 - opening);
  float border =
    0.42 + 0.075 * sway - 0.04 * lumps - 0.03 * velvet + 0.028 * nap - 0.02 * strands - 0.07 * ridge - 0.07 * wall +
    0.17 * smoothstep(0.5, 1.0, vUv.y) + 0.2 * freckle + 0.55 * ruff;
  fragColour = vec4(packHeight(height), border, furrow);
}
