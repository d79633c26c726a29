// The iris's albedo, from its layers: a pigmented border over the stroma over the black epithelium.
#include height.glsl
#include kubelka-munk.glsl

uniform sampler2D uDraft;
uniform float uMelanin;
uniform float uCollarette;
in vec2 vUv;
out vec4 fragColour;

// Absorption at 620, 550 and 480 nm: melanosomes after Jacques, oxygenated blood after Prahl (OMLC).
const vec3 MELANOSOME_PER_MM = vec3(32.58, 49.43, 79.38);
const vec3 BLOOD_PER_MM = vec3(0.5, 23.03, 14.26);

const float BORDER_MM = 0.12;
const vec3 BORDER_SCATTERING_PER_MM = vec3(1.3, 1.15, 1.15);
const float STROMA_MM = 0.42;
const vec3 STROMA_SCATTERING_PER_MM = vec3(5.0, 6.0, 7.5);
const float STROMA_BLOOD = 0.04;
const vec3 EPITHELIUM = vec3(0.02);

const vec3 PUPILLARY_TINT = vec3(1.0, 1.0, 1.5);
const vec3 CILIARY_TINT = vec3(0.85, 1.05, 1.7);

void main() {
  vec4 draft = fetchDraft(uDraft, ivec2(0));
  float height = draftHeight(uDraft, ivec2(0));
  float melanin = 0.1 + 1.08 * uMelanin;

  Layer border = layer(melanin * MELANOSOME_PER_MM, BORDER_SCATTERING_PER_MM, BORDER_MM * draft.z);
  vec3 stromaAbsorption = 0.015 * melanin * MELANOSOME_PER_MM + STROMA_BLOOD * BLOOD_PER_MM;
  Layer stroma = layer(stromaAbsorption, STROMA_SCATTERING_PER_MM, STROMA_MM * height * height + 0.01);
  vec3 albedo = over(border, over(stroma, EPITHELIUM));

  albedo *= mix(PUPILLARY_TINT, CILIARY_TINT, smoothstep(-0.1, 0.1, vUv.y - uCollarette));
  // The square root spends the eight bits on the darks. Alpha marks the furrows.
  fragColour = vec4(sqrt(albedo), draft.w);
}
