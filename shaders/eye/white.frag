// The white, which is collagen under a wet, clear conjunctiva, and the tissue in the corners.
#include globe.glsl

// Deep vessels, superficial vessels, and the conjunctiva's slope.
uniform sampler2D uSclera;
uniform float uScleraLevel;
uniform float uBare;

struct Tissue {
  highp vec3 albedo;
  highp vec2 lean;
};

const vec3 SCLERA_ALBEDO = vec3(0.42, 0.393, 0.366);
// Toward the corners it is fattier and better supplied with blood.
const vec3 PERIPHERAL_TINT = vec3(1.06, 0.8, 0.72);
// Near the limbus the dark uvea shows through.
const vec3 LIMBAL_TINT = vec3(0.45, 0.48, 0.54);
// The meniscus shows the lid's pink lining.
const vec3 MENISCUS_TINT = vec3(0.7, 0.5, 0.47);
const vec3 DEEP_VESSEL = vec3(0.3, 0.6, 0.52);
const vec3 SURFACE_VESSEL = vec3(0.25, 0.78, 0.8);
// How far the normal may lean from a light's halfway vector and still glint.
const float KEY_GLINT = 0.08;
const float LAMP_GLINT = 0.02;

vec4 scleraMap(vec2 positionMm) {
  vec4 map = textureLod(uSclera, 0.5 + positionMm * (0.5 / SCLERA_REACH_MM), uScleraLevel);
  return vec4(map.xy, 2.0 * map.zw - 1.0);
}

#include corners.glsl

vec3 scleraAlbedo(vec4 map, float limbal) {
  vec3 albedo = SCLERA_ALBEDO * mix(vec3(1.0), PERIPHERAL_TINT, ramp(1.25, 2.1, limbal));
  albedo *= mix(LIMBAL_TINT, vec3(1.0), ramp(0.93, 1.28, limbal));
  return albedo * (1.0 - map.x * DEEP_VESSEL) * (1.0 - map.y * SURFACE_VESSEL);
}

// Wet, rippled tissue breaks any light into soft spots. `lean` is the normal's x and y.
float glint(vec2 lean, vec2 halfway, float size) {
  vec2 miss = (lean - halfway) * (1.0 / size);
  float off = dot(miss, miss);
  return 1.35 / (1.0 + 4.0 * off * off * off) + 0.2 / (1.0 + off);
}

vec3 wetShine(vec2 lean) {
  const vec2 TALL = vec2(1.0, 0.45);
  float lamp = 1.3 * glint(lean * TALL, uLampHalfway.xy * TALL, LAMP_GLINT) * ramp(0.0, 3.0, vBelowUpperMm);
  return glint(lean, uKeyHalfway.xy, KEY_GLINT) * vKey + lamp * uLampColour;
}

void main() {
  vec2 lean = vPositionMm / GLOBE_RADIUS_MM;
  vec3 inEye = vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.02))) * uEyeToFace;
  float limbal = length(inEye.xy * (GLOBE_RADIUS_MM / LIMBUS_RADII_MM));
  // The map is a stereographic projection, in millimetres at the apex.
  vec4 map = scleraMap(inEye.xy * (2.0 * GLOBE_RADIUS_MM / (1.0 + max(inEye.z, -0.5))));

  Tissue tissue = Tissue(scleraAlbedo(map, limbal), lean + 0.024 * map.zw);
  if (uBare == 0.0) addCorners(tissue, vPositionMm);
  tissue.albedo *= mix(MENISCUS_TINT, vec3(1.0), ramp(0.0, 0.55, min(vAboveLowerMm + 0.06 * map.z, 0.7 * vBelowUpperMm)));

  float opaque = ramp(LIMBUS_CLEAR, LIMBUS_OPAQUE, limbal + 0.012 * map.z + 0.05 * map.y);
  float onGlobe = saturate((GLOBE_RADIUS_MM - uBare * length(vPositionMm)) / uPixelMm);
  emit(tissue.albedo * (vKey + vFill) + wetShine(tissue.lean), opaque * onGlobe);
}
