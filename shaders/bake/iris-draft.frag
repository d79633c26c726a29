// The iris's structure at the resting pupil. x is the angle, y runs from the pupil's margin to the root.
#include cells.glsl
#include height.glsl

uniform float uSeed;
uniform float uCollarette;
uniform float uCrypts;
uniform float uFurrows;

in vec2 vUv;
out vec4 fragColour;

// The noises that shape everything, from about 4 mm across down to 0.1 mm.
struct Weave {
  highp float sway;
  highp float lumps;
  highp float velvet;
  highp float nap;
  // The position that they warp, and how far outside the collarette it lies.
  highp vec2 wavy;
  highp float outside;
  // Radial structure: the fibres, and they and their bundles together.
  highp float fibres;
  highp float threads;
  // The blanket outside the collarette is quilted: about 0.5 on a cushion and -0.5 between two.
  highp float cushion;
};

// Heights run from 0 at the epithelium to 1. Widths are shares of the way from pupil to root.
const float FLOOR_HEIGHT = 0.21;
const float PUPILLARY_HEIGHT = 0.36;
const float CILIARY_HEIGHT = 0.62;
const float COLLARETTE_RISE = 0.18;
const float FURROW_DEPTH = 0.15;
const float ZIGZAG_WIDTH = 0.17;
const float RUFF_WIDTH = 0.036;
// The border layer's usual thickness, as a share of its greatest.
const float BORDER = 0.368;

// The angle enters as a point on a circle, so there is no seam. `around` counts cells in one turn.
float ringNoise(vec2 polar, float around, float outward) {
  float angle = TAU * polar.x;
  return noise(vec3(vec2(cos(angle), sin(angle)) * around / TAU, polar.y * outward + 3.7 * uSeed + around));
}

float thread(float field) {
  return bell(field, 0.42);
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
  return bell((fract(rings) - 0.5) / 0.2) * arc * ramp(0.48, 0.6, polar.y) * falloff(0.66, 0.8, polar.y) * uFurrows;
}

Weave weave() {
  float sway = ringNoise(vUv, 9.0, 2.2);
  float lumps = ringNoise(vUv, 41.0, 5.5);
  float velvet = ringNoise(vUv + vec2(0.003, 0.04) * lumps, 120.0, 15.0);
  float nap = ringNoise(vUv + vec2(0.001, 0.02) * velvet, 300.0, 38.0);
  vec2 wavy = vUv + vec2(0.008 * sway + 0.005 * lumps + 0.0024 * velvet, 0.01 * velvet + 0.004 * nap);

  // The collarette is a chain of round bays, with a cusp pointing at the pupil between each two.
  float bays = sqrt(abs(ringNoise(vec2(wavy.x, 0.0), 26.0, 0.0)) + 0.03);
  float collarette = uCollarette + ZIGZAG_WIDTH * (bays - 0.6) + 0.02 * sway;

  float bundles = thread(ringNoise(wavy, 50.0, 2.6));
  float fibres = thread(ringNoise(wavy, 110.0, 6.0));
  float threads = (0.6 * bundles + 0.25 * fibres) * (0.85 + 0.5 * lumps);
  vec3 cell = cells(cos(TAU * wavy.x - vec2(0.0, 0.5 * PI)) * (4.4 + 4.4 * wavy.y) + uSeed);
  float cushion = (bell(cell.x, 0.5) - 0.45) * (1.1 + sway);
  return Weave(sway, lumps, velvet, nap, wavy, wavy.y - collarette, fibres, threads, cushion);
}

float inCiliaryZone(Weave iris) {
  return ramp(-0.04, 0.025, iris.outside / (1.25 + iris.sway));
}

float collaretteRidge(Weave iris) {
  return bell(iris.outside - 0.04, 0.085) * (0.9 + 0.3 * iris.lumps + 0.2 * iris.sway);
}

// The shell is open threads inside the collarette, and a thick blanket of cushions outside it.
float shellHeight(Weave iris) {
  vec4 layers = vec4(iris.lumps, iris.velvet, iris.nap, iris.threads);
  float pupillary = PUPILLARY_HEIGHT - 0.17 * vUv.y / uCollarette + dot(layers, vec4(0.06, 0.06, 0.06, 0.36));
  layers.w *= falloff(0.0, 1.1, iris.outside);
  float ciliary = CILIARY_HEIGHT - 0.15 * iris.outside + dot(layers, vec4(0.07, 0.12, 0.13, 0.13)) + 0.3 * iris.cushion;
  return mix(pupillary, ciliary, inCiliaryZone(iris)) + COLLARETTE_RISE * collaretteRidge(iris);
}

// Crypts open on both sides of the collarette, and shallow ones near the root. Fibres bridge them.
float cryptOpening(Weave iris) {
  vec2 fromCollarette = vec2(iris.wavy.x, iris.outside);
  float outer = cryptRing(fromCollarette, 17.0, 0.13, vec2(0.4, 0.12), 1.2 * uCrypts);
  float inner = cryptRing(fromCollarette, 21.0, -0.17, vec2(0.42, 0.09), uCrypts);
  float peripheral = 0.55 * cryptRing(iris.wavy, 33.0, 0.62, vec2(0.42, 0.12), 0.7 * uCrypts);
  float fraying = 0.15 * iris.nap + 0.25 * iris.velvet - 0.35 * iris.fibres;
  return ramp(-0.3, 0.9, max(max(outer, inner), peripheral) + fraying);
}

// The border layer thins on the collarette and on a crypt's walls. It gathers on a crypt's floor, in
// freckles, toward the root, and just inside the collarette, which then shows under a light from any side.
float borderThickness(Weave iris, float opening) {
  float freckle = ramp(0.3, 0.95, ringNoise(iris.wavy, 27.0, 5.0) + 0.25 * iris.velvet) * ramp(0.05, 0.2, iris.outside);
  float wall = 4.0 * opening * (1.0 - opening);
  float speckle = 0.05 * iris.sway - 0.035 * iris.lumps - 0.02 * iris.velvet + 0.06 * iris.nap;
  float pupillary = (0.135 + 0.08 * iris.lumps) * ramp(-0.25, -0.03, iris.outside) - 0.08 * iris.threads;
  float zone = mix(pupillary, 0.05 - 0.06 * iris.cushion, inCiliaryZone(iris));
  float outward = 0.15 * ramp(0.42, 0.68, vUv.y + 0.05 * iris.lumps);
  float thinning = 0.015 * wall + 0.023 * collaretteRidge(iris);
  return BORDER + speckle + zone + outward + 0.07 * opening * opening + 0.26 * freckle - thinning;
}

void main() {
  Weave iris = weave();
  float opening = cryptOpening(iris);
  float furrow = furrows(iris.wavy, iris.sway);
  float height = mix(shellHeight(iris) - FURROW_DEPTH * furrow, FLOOR_HEIGHT + 0.3 * iris.threads, opening);

  // The ruff is the epithelium's dark, beaded hem round the pupil.
  float beads = ringNoise(vUv, 85.0, 0.0);
  float ruff = falloff(0.5, 1.4, vUv.y / (RUFF_WIDTH * (1.0 + 0.55 * beads + 0.3 * iris.lumps)));
  height = mix(height, 0.3 + 0.15 * beads, ruff);
  fragColour = vec4(packHeight(height), borderThickness(iris, opening) + 0.42 * ruff, furrow);
}
