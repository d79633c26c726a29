// The shadows that the face's large forms cast on themselves.

const float NEAREST_PROBE_MM = 2.5;
const float FURTHEST_PROBE_MM = 25.0;
const float LIGHT_GAIN_PER_MM = 0.042;
const float NOSE_SHADE = 0.46;

// Marches toward the key light, keeping the closest approach to the face as the penumbra.
float keyVisibility(vec3 p) {
  float clearance = 1.0;
  for (float reach = NEAREST_PROBE_MM; reach < FURTHEST_PROBE_MM; reach *= 2.0) {
    vec3 probe = p + reach * uKeyDirection;
    clearance = min(clearance, (probe.z - faceHeight(probe.xy)) / reach);
  }
  float penumbra = 0.25 + uLightSpread.x;
  return ramp(-0.6 * penumbra, penumbra, clearance);
}

// `filled` is 1 where the shut lid has filled the outer corner in.
float socketOcclusion(vec2 p, float filled) {
  float besideNose = mound(p, vec2(-13.5, 5.5), vec2(5.0, 4.0));
  float outerCorner = 0.26 * mound(p, vec2(12.6, -0.4), vec2(3.2, 2.6)) + 0.24 * mound(p, vec2(12.8, -0.6), vec2(1.9, 1.0));
  float underFold = mound(vec2(p.x, p.y - creaseHeight(p.x)), vec2(-1.0, -0.8), vec2(16.0, 3.0));
  return (1.0 - 0.3 * besideNose - outerCorner * (1.0 - filled)) * (1.0 - 0.27 * underFold);
}

// What stands out from the socket is nearer the screen. The foot of the nose's side sees less of it.
float prominence(vec3 p) {
  return exp(LIGHT_GAIN_PER_MM * (p.z - FOCUS_Z_MM)) * (1.0 - NOSE_SHADE * bell(acrossNose(p.xy) - 1.15, 0.55));
}
