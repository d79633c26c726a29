// The white, which is collagen under a wet, clear conjunctiva.
#include globe.glsl
#include mirror-map.glsl
#include sclera-map.glsl

uniform sampler2D uSoftMirrorMap;
uniform float uBare;
uniform float uSkinDepth;

const vec3 SCLERA_ALBEDO = vec3(0.293, 0.296, 0.294);
// Toward the corners it is fattier and better supplied with blood.
const vec3 PERIPHERAL_TINT = vec3(1.17, 0.92, 0.81);
// Near the limbus the dark uvea shows through.
const vec3 LIMBAL_TINT = vec3(0.68, 0.7, 0.77);
// Beside a lid it shows the pink lining, and further in toward the corners.
const vec3 LINING_TINT = vec3(0.86, 0.7, 0.68);
// What each pigment absorbs.
const vec3 MELANIN = vec3(0.2, 0.33, 0.47);
const vec3 FAT = vec3(-0.045, 0.01, 0.09);
const vec3 DEEP_VESSEL = vec3(0.2, 0.42, 0.33);
const vec3 SURFACE_VESSEL = vec3(0.06, 0.54, 0.58);
// How far the conjunctiva's ripples tip its normal: sideways, and up or down.
const vec2 RIPPLE = vec2(0.15, 0.24);
const float RIPPLE_SHADING = 0.25;
// It flattens into a furrow round the cornea: how steeply, and from how many limbus radii out.
const vec2 SULCUS = vec2(2.2, 1.3);
// Tears climb the lower lid and tip the film upward: how steeply, and from how far above it.
const vec2 TEAR_CLIMB = vec2(1.5, 1.1);
// It mirrors what the cornea does, blurred. On so pale a ground only a bright core shows, so that gains more.
const vec2 MIRROR_GAIN = vec2(0.9, 4.0);
// How bright and how wide: the lamp's glint, which is too faint in the map, and the sheen round each light's.
const vec2 LAMP_GLINT = vec2(2.6, 0.028);
const vec2 LAMP_SHEEN = vec2(0.45, 0.13);
const vec2 SHEEN = vec2(0.22, 0.26);

vec3 scleraAlbedo(vec4 map, vec3 inEye, float limbal) {
  vec3 albedo = SCLERA_ALBEDO * mix(vec3(1.0), PERIPHERAL_TINT, ramp(1.15, 1.9, limbal));
  albedo *= mix(LIMBAL_TINT, vec3(1.0), ramp(0.95, 1.28, limbal + 0.1 * inEye.y));
  // A brown eye spills a little pigment past its limbus, and deep skin lends some to the whole white.
  albedo *= 1.0 - MELANIN * (saturate(2.6 * map.x + 0.5 * map.w) * falloff(1.0, 1.28, limbal) + max(uSkinDepth - 0.5, 0.0));
  albedo *= 1.0 - FAT * saturate(0.45 + 1.1 * map.z - 2.0 * map.x + 0.5 * map.w) * bell(limbal - 1.45, 0.25);
  float fromLidsMm = min(vAboveLowerMm, 0.8 * vBelowUpperMm) - 1.2 * map.x;
  albedo *= mix(LINING_TINT, vec3(1.0), ramp(-0.5, 0.25 + 0.35 * square(limbal), fromLidsMm));
  return albedo * (1.0 - map.x * DEEP_VESSEL) * (1.0 - map.y * SURFACE_VESSEL);
}

// On the limbus the cornea's own reflection takes over, and under the upper lid there is none.
vec3 wetShine(vec2 lean, float limbal) {
  float clearOfLids = falloff(0.1, 0.4, dot(lean, lean)) * falloff(0.1, 0.3, lean.y);
  vec3 shine = clearOfLids * mirroredLight(uSoftMirrorMap, lean);
  shine *= MIRROR_GAIN.x + MIRROR_GAIN.y * shine.g;
  shine += vKey * (SHEEN.x * bell(distance(lean, uKeyHalfway.xy), SHEEN.y));
  float offLamp = distance(lean, uLampHalfway.xy);
  shine += uLampColour * (LAMP_GLINT.x * bell(offLamp, LAMP_GLINT.y) + LAMP_SHEEN.x * bell(offLamp, LAMP_SHEEN.y));
  return shine * (ramp(0.8, 2.6, vBelowUpperMm) * ramp(1.09, 1.17, limbal));
}

void main() {
  vec2 lean = vPositionMm / GLOBE_RADIUS_MM;
  vec3 inEye = vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.02))) * uEyeToFace;
  float limbal = length(inEye.xy * (GLOBE_RADIUS_MM / LIMBUS_RADII_MM));
  // The map is a stereographic projection, in millimetres at the apex.
  vec4 map = scleraMap(inEye.xy * (2.0 * GLOBE_RADIUS_MM / (1.0 + max(inEye.z, -0.5))));

  vec2 wetLean = lean * vec2(1.0, 2.2) + SULCUS.x * (limbal - SULCUS.y) * inEye.xy + RIPPLE * map.zw;
  wetLean.y += TEAR_CLIMB.x * falloff(0.0, TEAR_CLIMB.y, vAboveLowerMm);
  // The limbus is crisp at the sides, and soft and frayed above and below.
  float crispness = 1.0 + 1.7 * inEye.x * inEye.x;
  float fraying = (0.007 + dot(map.xyz, vec3(-0.05, 0.07, 0.035))) * (3.0 - 1.75 * crispness);
  float opaque = ramp(LIMBUS_CLEAR, LIMBUS_OPAQUE, 1.0 + crispness * (limbal - 1.0) + fraying);
  float onGlobe = saturate((GLOBE_RADIUS_MM - uBare * length(vPositionMm)) / uPixelMm);
  vec3 light = vKey * (1.0 + RIPPLE_SHADING * dot(map.zw, uKeyDirection.xy)) + vFill;
  emit(scleraAlbedo(map, inEye, limbal) * light + wetShine(wetLean, limbal), opaque * onGlobe);
}
