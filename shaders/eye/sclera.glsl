// The white: collagen under a wet, clear conjunctiva.

// Deep vessels, superficial vessels, and the conjunctiva's slope.
uniform sampler2D uSclera;

const vec3 SCLERA_ALBEDO = vec3(0.55, 0.515, 0.46);
// Toward the corners it is fattier and better supplied with blood.
const vec3 PERIPHERAL_TINT = vec3(0.92, 0.8, 0.69);
// Near the limbus the dark uvea shows through.
const vec3 LIMBAL_TINT = vec3(0.7, 0.75, 0.83);
const vec3 DEEP_VESSEL = vec3(0.3, 0.62, 0.5);
const vec3 SURFACE_VESSEL = vec3(0.22, 0.85, 0.85);

vec4 scleraMap(vec2 positionMm) {
  float texelMm = 2.0 * SCLERA_REACH_MM.x / SCLERA_MAP_SIZE.x;
  vec4 map = textureLod(uSclera, 0.5 + 0.5 * positionMm / SCLERA_REACH_MM, log2(uPixelMm / texelMm));
  return vec4(map.xy, 2.0 * map.zw - 1.0);
}

// The stereographic projection of a normal in eye space, scaled to millimetres at the apex.
vec2 scleraPositionMm(vec3 normal) {
  return 2.0 * GLOBE_RADIUS_MM * normal.xy / (1.0 + max(normal.z, -0.5));
}

// `limbal` is 1 on the limbus and 0 on the axis.
vec3 scleraAlbedo(vec4 map, float limbal) {
  vec3 albedo = SCLERA_ALBEDO * mix(vec3(1.0), PERIPHERAL_TINT, smoothstep(1.25, 2.1, limbal));
  albedo *= mix(LIMBAL_TINT, vec3(1.0), smoothstep(0.96, 1.2, limbal));
  return albedo * (1.0 - map.x * DEEP_VESSEL) * (1.0 - map.y * SURFACE_VESSEL);
}

// Light spreads far inside wet tissue, so it wraps well round the form.
vec3 wrappedLight(vec3 normal, Illumination light) {
  vec2 facing = max(vec2(dot(normal, uKeyDirection), dot(normal, uLampDirection)) + 0.3, 0.0) / 1.3;
  facing *= 0.45 + 0.55 * facing;
  return light.key * facing.x + light.lamp * facing.y + light.room;
}
