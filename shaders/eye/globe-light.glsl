// The light on the globe, which varies slowly enough to find once a vertex.
// `gapMm` is the distance to the upper and the lower margin.

// How far the upper lid and its lashes, and the lower lid, stand out from the globe.
const vec2 OVERHANG_MM = vec2(3.0, 1.5);
// Light glows through a lid's rim, so its shadow is warm. A low light's is soft as well.
const vec3 THROUGH_LID = vec3(0.13, 0.05, 0.03);
const float LOWER_PENUMBRA_MM = 1.2;
// The share of the sky that the inner and the outer corner see.
const vec2 CORNERS_OPEN = vec2(0.62, 0.74);
// What the white loses where it curves back into the socket.
const float SOCKET_SHADE = 0.48;
const vec3 INNER_GLOW = vec3(0.35, 0.26, 0.22);
// Where the cornea makes the iris appear.
const float ENTRANCE_DEPTH_MM = 3.04;

// The lids hide part of the sky, and tint what they return. A low light reaches under the upper lid.
vec3 lidAmbience(vec2 p, vec2 gapMm, float lightHeight) {
  float atMargin = 0.15 + 0.66 * ramp(0.0, 0.7, -lightHeight);
  float underUpper = mix(atMargin, 1.0, ramp(-1.3, 4.6, gapMm.x));
  float open = underUpper * mix(0.68, 1.0, ramp(-0.5, 1.6, gapMm.y));
  // A falling lid brings its lashes down like a blind.
  open *= 1.0 - 0.12 * uBlink * (1.0 - uBare);
  // The corners lie level with their lids.
  open = mix(open, p.x < 0.0 ? CORNERS_OPEN.x : CORNERS_OPEN.y, 0.62 * ramp(9.5, 13.5, abs(p.x)) * (1.0 - uBare));
  return mix(lightPool(p), 1.0, uBare) * open * mix(vec3(1.35, 0.93, 0.83), vec3(1.0), open);
}

vec3 clearsLids(vec2 gapMm, vec2 slopes, vec3 light, float spread) {
  vec2 rise = vec2(light.y - slopes.x * light.x, slopes.y * light.x - light.y) / max(light.z, 0.3);
  vec2 overhangMm = OVERHANG_MM * mix(0.4, 1.0, ramp(2.0, 7.0, gapMm.x + gapMm.y));
  float fromBelow = ramp(0.15, 0.7, -light.y);
  vec2 penumbraMm = overhangMm * (0.25 + spread) + vec2(0.0, LOWER_PENUMBRA_MM * fromBelow);
  // The penumbra spreads up the globe, and leaves the shadow's core as deep.
  gapMm.y -= 0.5 * LOWER_PENUMBRA_MM * fromBelow;
  vec2 clear = smoothstep(-penumbraMm, penumbraMm, gapMm - overhangMm * rise);
  return mix(THROUGH_LID, vec3(1.0), clear.x) * mix(fromBelow * THROUGH_LID, vec3(1.0), clear.y);
}

// The cornea gathers a light onto the far side of the iris, in a crescent that tightens as the light
// grows oblique, and leaves the near side in the limbus's shadow.
float caustic(vec2 p, vec3 lightInFace) {
  vec3 light = lightInFace * uEyeToFace;
  vec2 q = (p - (APEX_MM - ENTRANCE_DEPTH_MM) * uEyeToFace[2].xy) / IRIS_RADIUS_MM;
  float oblique = length(light.xy);
  float farSide = -dot(q, light.xy) / max(oblique, 1e-3);
  float crescent = bell(length(q) - mix(0.46, 0.8, oblique), mix(0.56, 0.17, oblique)) * ramp(0.0, 0.7, farSide);
  float limbalShadow = 0.6 * oblique * ramp(-0.15, 0.55, -farSide);
  // Little of it reaches the root, which makes the dark limbal ring.
  float underLimbus = 0.6 * ramp(0.72, 0.98, length(q)) * ramp(0.0, 0.5, farSide);
  return (0.88 + 2.9 * oblique * crescent) * (1.0 - underLimbus) * (1.0 - limbalShadow) * ramp(-0.4, 0.6, light.z);
}

// Light spreads far inside the white, so it wraps well round the form. The corners flatten out.
float wrappedFacing(vec2 p, vec3 light) {
  vec2 lean = p / GLOBE_RADIUS_MM * mix(1.0, 0.45, ramp(9.5, 13.0, abs(p.x)) * (1.0 - uBare));
  float facing = saturate((dot(vec3(lean, sqrt(saturate(1.0 - dot(lean, lean)))), light) + 0.5) / 1.5);
  float inSocket = 1.0 - SOCKET_SHADE * ramp(6.5, 11.5, length(p));
  return facing * (0.4 + 0.7 * facing) * inSocket;
}

// Where it turns from the key light, the white glows with what came in elsewhere.
vec3 innerGlow(vec2 p) {
  return INNER_GLOW * uKeyColour * (1.0 - wrappedFacing(p, uKeyDirection)) * (1.0 - uUnderCornea);
}

vec3 arriving(vec2 p, vec2 gapMm, vec2 slopes, vec3 light, float spread) {
  float facing = mix(wrappedFacing(p, light), caustic(p, light), uUnderCornea);
  return lidAmbience(p, gapMm, light.y) * clearsLids(gapMm, slopes, light, spread) * facing;
}
