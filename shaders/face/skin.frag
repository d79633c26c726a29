#include ../common/lights.glsl
#include ../common/camera.glsl
#include ../common/grain.glsl
#include skin-map.glsl

// Slope in x and y, then melanin and blood, each about one half.
uniform sampler2D uSkin;
uniform float uClay;

in vec4 vPlace;
in vec4 vTurn;
in vec4 vMargin;
in vec4 vForm;
in vec4 vLight;
in vec4 vSkin;
out vec4 fragColour;

struct Surface {
  vec2 formSlope;
  vec2 fineSlope;
  vec3 albedo;
  float occlusion;
  float keyShadow;
  float oil;
  float wet;
};

// How much of the fine relief each colour sees: red travels furthest under the skin and blurs it.
const vec3 RELIEF_SEEN = vec3(0.52, 0.68, 0.74);
// How far each colour carries past the terminator.
const vec3 WRAP = vec3(0.22, 0.1, 0.07);
const float SKIN_REFLECTANCE = 0.045;
const vec2 ROUGHNESS = vec2(0.4, 0.1);
// Every facet that tips upward catches a little of the ceiling.
const vec3 SKY_SHEEN = vec3(0.3, 0.34, 0.42);
// Deep in the crease, only light that has been through flesh arrives.
const vec3 CREASE_GLOW = vec3(0.0, 0.36, 0.36);
const vec3 WET_SHEEN = vec3(1.3, 1.45, 1.7);
const vec3 MUCOSA = vec3(0.66, 0.32, 0.29);
const vec3 CLAY = vec3(0.42);

// Falls from 1 to 0 like exp(-x), for x from 0.
float decay(float x) {
  return 1.0 / (1.0 + x * (1.0 + x * x));
}

Surface bakedSkin() {
  // Stepped, because a software renderer fetches four times over when neighbours differ in level.
  float level = floor(8.0 * vLight.w) * 0.125;
  bool onLid = vForm.x < 0.0;
  vec4 baked = 2.0 * textureLod(uSkin, skinUv(onLid ? vPlace.zw : vPlace.xy), level) - 1.0;
  vec2 fine = SKIN_MAX_SLOPE * (onLid ? baked.xy * mat2(vTurn.xy, -vTurn.y, vTurn.x) : baked.xy);
  vec3 pigments = 1.0 - baked.z * vec3(0.55, 0.72, 0.85) - baked.w * vec3(0.16, 0.62, 0.58);
  return Surface(vForm.zw, fine, vSkin.rgb * max(pigments, 0.0), 1.0, 1.0, vLight.z * (1.0 - baked.w), 0.0);
}

// The lid rolls back into the crease, and the fold above overhangs it.
void addCrease(inout Surface skin) {
  float above = vForm.x + 0.07 * skin.fineSlope.y;
  float depth = vForm.y;
  float onFold = ramp(-0.05, 0.05, above);
  float gap = abs(above) / ((0.25 + 0.75 * depth) * vTurn.z);
  float fold = decay(gap / 0.6) * falloff(1.0, 2.4, above);
  skin.formSlope.y += depth * mix(-0.55 * decay(gap / 0.9), 1.7 * fold, onFold);
  float buried = depth * mix(decay(gap / 0.5), decay(gap / 0.16), onFold);
  skin.occlusion *= 1.0 - 0.76 * buried;
  skin.albedo *= 1.0 - buried * CREASE_GLOW;
  float shadowMm = 0.45 + 2.1 * max(uKeyDirection.y + 0.12, 0.0);
  skin.keyShadow *= 1.0 - depth * 0.85 * (1.0 - onFold) * decay(gap / shadowMm);
}

// The margin is a moist shelf between the globe and the lashes; the lower lid bulges below it.
void addMargin(inout Surface skin) {
  float distanceMm = length(vMargin.xy);
  vec2 away = vMargin.xy / max(distanceMm, 1e-3);
  float across = distanceMm / vMargin.z + 0.22 * skin.fineSlope.y;
  float upper = vMargin.w;
  float shelf = falloff(0.55, 1.15, across);
  float rise = 0.6 * falloff(0.5, 1.45, across) + 0.4 * falloff(0.0, 0.3, across);
  skin.formSlope += away * (rise + (1.0 - upper) * 0.3 * bell((distanceMm - 1.4) / 0.65));
  skin.fineSlope *= 1.0 - 0.55 * shelf - 0.3 * falloff(0.3, 0.8, across);

  vec3 mucosa = mix(MUCOSA * sqrt(skin.albedo.r), vec3(1.02, 1.0, 1.08) * skin.albedo, 0.3 + 0.65 * ramp(0.05, 0.6, across));
  skin.albedo = mix(skin.albedo * mix(vec3(0.94, 0.85, 0.85), vec3(1.0), ramp(0.5, 2.4, distanceMm)), mucosa, shelf);
  skin.wet = (1.0 - upper) * falloff(0.9, 1.5, across) * ramp(0.75, 1.2, skin.oil);

  // The roots of the upper lashes darken their row, and shade the shelf beneath.
  float roots = vSkin.a * mix(0.24 * bell(across - 1.25, 0.45), 0.72 * bell(across - 0.7 - 0.9 * skin.fineSlope.x, 1.1), upper);
  skin.albedo *= 1.0 - roots;
  skin.oil *= 1.0 - roots;
  float contact = mix(0.34, 0.62, upper * upper);
  skin.occlusion *= 1.0 - contact * falloff(0.0, 0.25 + 0.3 * upper, distanceMm);
}

// GGX (Walter et al., 2007), widened by the light's size and by the relief that defocus averages away.
float lobe(float cosine, float roughness, float spread) {
  float width = roughness * roughness + 0.07 * spread * spread + 0.2 * max(vTurn.w - 0.07, 0.0);
  return width / square(cosine * cosine * (width - 1.0) + 1.0);
}

vec3 shade(Surface skin, vec3 form, vec3 fine, vec3 direction, vec3 halfway, float spread) {
  float fineFacing = dot(fine, direction);
  vec3 facing = mix(vec3(dot(form, direction)), vec3(fineFacing), RELIEF_SEEN);
  vec3 diffuse = saturate((facing + WRAP) / (1.0 + WRAP));
  diffuse *= 0.55 + 0.45 * diffuse;
  float cosine = saturate(dot(fine, halfway));
  float gloss = lobe(cosine, ROUGHNESS.x, spread) + 0.42 * skin.oil * lobe(cosine, ROUGHNESS.y, spread);
  return skin.albedo * diffuse + 0.25 * SKIN_REFLECTANCE * skin.oil * gloss * saturate(2.0 * fineFacing);
}

void main() {
  Surface skin = bakedSkin();
  addCrease(skin);
  addMargin(skin);
  skin.albedo = mix(skin.albedo, CLAY, uClay);
  skin.oil *= (1.0 - uClay) * skin.occlusion;

  vec3 form = normalize(vec3(-skin.formSlope, 1.0));
  vec3 fine = normalize(form - vec3(skin.fineSlope * form.z, 0.0));
  vec3 key = shade(skin, form, fine, uKeyDirection, uKeyHalfway, uLightSpread.x);
  vec3 lamp = shade(skin, form, fine, uLampDirection, uLampHalfway, uLightSpread.y);
  vec3 room = skin.albedo * (0.8 + 0.5 * fine.y) + skin.oil * SKY_SHEEN * ramp(0.02, 0.5, fine.y - 0.75 * form.y);

  // The wet margin mirrors the ceiling in one broken line, where it rolls over.
  room += skin.wet * WET_SHEEN * bell(fine.y - 0.42, 0.06) * ramp(-0.08, 0.08, skin.fineSlope.x);

  vec3 light = key * uKeyColour * throughFlesh(vLight.x * skin.keyShadow);
  light += (lamp * uLampColour + room * uRoomColour) * throughFlesh(vLight.y);
  fragColour = vec4(withGrain(develop(light * throughFlesh(skin.occlusion))), 0.0);
}
