// The wet tissue in the corners of the opening, which stays put as the globe turns.

const vec3 PLICA = vec3(0.47, 0.2, 0.18);
const vec3 CARUNCLE = vec3(0.57, 0.275, 0.235);
const vec3 POCKET = vec3(0.4, 0.14, 0.125);
const vec3 GROOVE = vec3(0.62, 0.42, 0.4);
const vec2 CARUNCLE_CENTRE_MM = INNER_CORNER_MM + vec2(1.15, 0.05);
const vec2 CARUNCLE_RADII_MM = vec2(1.45, 1.0);
// The corners' tissue lies beyond this.
const float CORNERS_FROM_MM = 7.0;

// The caruncle is a low, lumpy mound that fills the tip of the tear lake.
void addCaruncle(inout Tissue tissue, vec2 p, vec2 lumps) {
  vec2 fromCentre = p - CARUNCLE_CENTRE_MM;
  vec2 onMound = (fromCentre - vec2(0.45, 0.15) * fromCentre.yx) / CARUNCLE_RADII_MM + 0.17 * lumps;
  float rim = dot(onMound, onMound);
  float caruncle = falloff(0.5, 1.3, rim);
  float shading = 1.0 + dot(0.6 * onMound + 0.55 * lumps, uKeyDirection.xy) + 0.2 * onMound.y;
  tissue.albedo = mix(tissue.albedo, CARUNCLE * shading * (1.0 + lumps.x * vec3(0.08, 0.26, 0.22)), caruncle);
  tissue.albedo *= mix(vec3(1.0), GROOVE, 0.8 * bell(rim - 1.3, 0.6));
  // It is round enough for some part of it to face the light, wherever that is.
  tissue.lean = mix(tissue.lean, uKeyHalfway.xy + 0.42 * (onMound - vec2(0.0, 0.12)) + 0.09 * lumps, caruncle);
}

void addCorners(inout Tissue tissue, vec2 p) {
  vec2 lumps = vec2(0.0);
  if (abs(p.x) > CORNERS_FROM_MM) lumps = scleraMap(1.15 * vec2(abs(p.x) - 13.0, p.y + 1.5)).zw;

  // The plica semilunaris is a crescent fold, drawn out a little as the eye turns from the nose.
  float plicaEdge = INNER_CORNER_MM.x + 3.3 + 1.6 * uEyeToFace[2].x + 0.16 * square(p.y + 1.3);
  // The outer corner is a pocket of the same lining. Both are measured from their edge.
  bool inner = p.x < 0.0;
  float depthMm = inner ? plicaEdge - p.x : p.x - OUTER_CORNER_MM.x + 1.35 + 0.17 * square(p.y - OUTER_CORNER_MM.y);
  depthMm = min(depthMm + 0.1 * lumps.x, abs(p.x) - CORNERS_FROM_MM - 2.2);

  float lining = 0.36 * ramp(-2.2, 0.2, depthMm) + 0.6 * ramp(-0.15, 0.9, depthMm);
  tissue.albedo = mix(tissue.albedo, (inner ? PLICA : POCKET) * (1.0 + 0.15 * lumps.y), lining);
  tissue.albedo *= mix(vec3(1.0), GROOVE, 0.45 * bell(depthMm, 0.22));
  vec2 foldLean = vec2(0.4 * bell(depthMm - 0.3, 0.35) - 0.76, 0.2 * p.y + 0.42) + 0.07 * lumps;
  vec2 pocketLean = uKeyHalfway.xy + vec2(0.9 * (depthMm - 0.35), 0.3 * (p.y + 0.75)) + 0.1 * lumps;
  tissue.lean = mix(tissue.lean, inner ? foldLean : pocketLean, ramp(-0.1, 0.2, depthMm));
  addCaruncle(tissue, p, lumps);
}
