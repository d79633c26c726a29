#define VARYING in
#include ../common/lights.glsl
#include ../common/camera.glsl
#include skin-map.glsl
#include skin-varyings.glsl

// Slope in x and y, then melanin and blood, each about one half.
uniform sampler2D uSkin;
uniform float uClay;

out vec4 fragColour;

struct Surface {
  highp vec2 formSlope;
  highp vec2 fineSlope;
  highp vec3 albedo;
  highp float occlusion;
  highp float keyShadow;
  highp float oil;
  highp float wet;
  // Blotches about a millimetre across, from -1 to 1.
  highp vec2 blotches;
};

// What the bake's two pigments absorb.
const vec3 FINE_MELANIN = vec3(0.55, 0.72, 0.85);
const vec3 FINE_BLOOD = vec3(0.26, 0.58, 0.56);
// Light spreads under the skin, so it sees the relief at this coarse level of the bake.
const float SPREAD_LEVEL = 3.0;
// How much of the finer relief each colour sees: red travels furthest under the skin and blurs it.
const vec3 RELIEF_SEEN = vec3(0.26, 0.37, 0.42);
// How far each colour carries past the terminator.
const vec3 WRAP = vec3(0.24, 0.09, 0.04);
// Rough skin shades itself where the light grazes it, and returns more than its share where it faces it.
const vec3 GRAZING_GAIN = vec3(0.34, 0.26, 0.23);
const float FACING_GAIN = 1.16;
// A little cool, so that a highlight on warm skin burns out through pink and not through yellow.
const vec3 SKIN_REFLECTANCE = 0.25 * vec3(0.055, 0.071, 0.081);
// The skin's own broad lobe, and the sharp one of the oil on it.
const vec2 ROUGHNESS = vec2(0.38, 0.08);
const float LAMP_ROUGHNESS = 0.25;
// Less so for the lamp, whose cool sheen on skin in shade would look like a bruise.
const vec3 LAMP_SHEEN = vec3(0.014, 0.015, 0.016);
// The brightest shine is held back, or it would look like metal.
const float SHINE_ROLL_OFF = 0.072;
const float OIL_LOBE = 0.28;
const vec3 SKY_SHEEN = vec3(0.31, 0.35, 0.35);
const float WET_SHEEN = 1.0;
const float SPARK = 0.17;
const float WET_GLINT = 0.35;
// Steep skin faces other lit skin.
const vec3 BOUNCE = vec3(0.27, 0.15, 0.1);
const vec3 CLAY = vec3(0.42);

vec4 bakeAt(vec2 uv, float level) {
  return 2.0 * textureLod(uSkin, uv, level) - 1.0;
}

#include crease.glsl
#include margin.glsl

Surface bakedSkin() {
  bool onLid = vAboveCreaseMm < 0.0;
  vec2 uv = onLid ? vUvs.zw : vUvs.xy;
  mat2 toSlope = vRelief * (onLid ? mat2(vTurn, -vTurn.y, vTurn.x) : mat2(1.0));
  // The two sides of the crease do not match until it has opened out, and no blur reaches across it.
  float matched = saturate(abs(vAboveCreaseMm) / (vBlurMm + 1e-3) + 1.2 - 1.2 * vCreaseDepth);
  // A software renderer pays for every fetch, so the coarse one also fades each level toward the next.
  float level = floor(vMipLevel);
  vec4 soft = matched * bakeAt(uv, max(SPREAD_LEVEL, level + 1.0));
  vec4 sharp = mix(matched * bakeAt(uv, level), soft, fract(vMipLevel) * min(0.3 + 0.2 * level * level, 1.0));
  vec4 spread = mix(0.2 * sharp, soft, vFolded);
  vec3 pigments = max(1.0 - sharp.z * FINE_MELANIN - 0.5 * (sharp.w + spread.w) * FINE_BLOOD, 0.0);
  // Fine hollows hold no oil. Broad ones keep most of theirs, or the sheen would flake like foil.
  float oil = vOil * max(1.0 - 5.0 * sharp.w + 3.2 * soft.w, 0.1);
  vec2 foldSlope = spread.xy * toSlope;
  vec2 blotches = clamp(4.0 * spread.zw, -1.0, 1.0);
  return Surface(vFormSlope + foldSlope, sharp.xy * toSlope - foldSlope, vAlbedo * pigments, 1.0, 1.0, oil, 0.0, blotches);
}

// GGX (Walter et al., 2007), widened by the light's size and by the relief that defocus averages away.
float lobe(float cosine, float roughness, float spread) {
  float width = roughness * roughness + 0.07 * spread * spread + vRoughening;
  return width / square(cosine * cosine * (width - 1.0) + 1.0);
}

// Where it is in focus, oil sparks on the few steep facets that face the light exactly.
float spark(Surface skin, float cosine) {
  float focused = saturate(1.0 - 60.0 * vRoughening);
  float steep = saturate(12.0 * dot(skin.fineSlope, skin.fineSlope));
  return SPARK * skin.oil * focused * steep * ramp(0.993, 1.0, cosine);
}

// `form` and `fine` are the normals without and with the fine relief.
vec3 underKey(Surface skin, vec3 form, vec3 fine) {
  float fineFacing = dot(fine, uKeyDirection);
  vec3 facing = mix(vec3(dot(form, uKeyDirection)), vec3(fineFacing), RELIEF_SEEN);
  vec3 diffuse = saturate((facing + WRAP) * (1.0 / (1.0 + WRAP)));
  diffuse *= mix(GRAZING_GAIN, vec3(FACING_GAIN), diffuse);
  float cosine = saturate(dot(fine, uKeyHalfway));
  float gloss = lobe(cosine, ROUGHNESS.x, uLightSpread.x) + OIL_LOBE * skin.oil * lobe(cosine, ROUGHNESS.y, uLightSpread.x);
  float shine = skin.oil * gloss * saturate(2.0 * fineFacing);
  // Tears and oil fill the finest relief in, and burn out in whole beads.
  float beads = skin.wet * WET_GLINT * ramp(0.988, 1.005, dot(normalize(form + fine), uKeyHalfway));
  return skin.albedo * diffuse + beads + spark(skin, cosine) + SKIN_REFLECTANCE * (shine / (0.85 + SHINE_ROLL_OFF * shine));
}

// The lamp only fills the key's shadows, so one colour and one lobe will do.
vec3 underLamp(Surface skin, vec3 form, vec3 fine) {
  float facing = saturate(dot(mix(form, fine, RELIEF_SEEN.g), uLampDirection) + WRAP.g);
  float gloss = lobe(saturate(dot(fine, uLampHalfway)), LAMP_ROUGHNESS, uLightSpread.y);
  return facing * (skin.albedo * mix(GRAZING_GAIN.g, 1.0, facing) + LAMP_SHEEN * (skin.oil * gloss));
}

// Every facet that tips upward catches a little of the ceiling, and the wet margin more.
vec3 underRoom(Surface skin, vec3 form, vec3 fine) {
  float tipped = ramp(0.02, 0.45, fine.y - 0.85 * form.y);
  return skin.albedo * (0.8 + 0.4 * form.y + 0.15 * fine.y) + (skin.oil + WET_SHEEN * skin.wet) * tipped * SKY_SHEEN;
}

void main() {
  Surface skin = bakedSkin();
  addCrease(skin);
  addBranch(skin);
  addMargin(skin);
  skin.albedo = mix(skin.albedo, CLAY, uClay);
  skin.oil *= (1.0 - uClay) * skin.occlusion;

  vec3 form = normalize(vec3(-skin.formSlope, 1.0));
  vec3 fine = normalize(form - vec3(skin.fineSlope * form.z, 0.0));
  vec3 key = uKeyColour * underKey(skin, form, fine);
  vec3 lamp = uLampColour * underLamp(skin, form, fine);
  vec3 room = uRoomColour * underRoom(skin, form, fine);
  vec3 bounce = BOUNCE * uKeyColour * skin.albedo * min(1.0 - form.z, 0.25);

  vec3 light = key * throughFlesh(vKeyReach * skin.keyShadow) + (lamp + room + bounce) * throughFlesh(vRoomReach);
  fragColour = vec4(develop(light * throughFlesh(skin.occlusion)), 0.0);
}
