// The wet tissue in the corners of the opening. `lumps` and the finer `beads` are its relief's slopes.

const vec3 PLICA = vec3(0.35, 0.165, 0.15);
const vec3 CARUNCLE = vec3(0.42, 0.2, 0.17);
const vec3 POCKET = vec3(0.42, 0.16, 0.15);
const vec3 GROOVE = vec3(0.58, 0.4, 0.4);
// What a raised spot gains by holding less blood.
const vec3 PALLOR = vec3(0.1, 0.22, 0.2);
const vec2 CARUNCLE_CENTRE_MM = INNER_CORNER_MM + vec2(0.55, -0.5);
const vec2 CARUNCLE_RADII_MM = vec2(1.9, 2.0);
const mat2 LOBE_GRID = mat2(8.4, 3.4, -4.2, 10.0);

// The caruncle is a low, lobed mound that fills the tip of the tear lake.
void addCaruncle(inout Tissue tissue, vec2 p, vec2 lumps, vec2 beads) {
  vec2 fromCentre = p - CARUNCLE_CENTRE_MM;
  vec2 phase = LOBE_GRID * fromCentre + 3.0 * lumps;
  float lobe = 0.5 * (cos(phase.x) + cos(phase.y));
  vec2 onMound = (fromCentre + vec2(0.55 * fromCentre.y, 0.0)) / CARUNCLE_RADII_MM;
  float rim = dot(onMound, onMound) - 0.09 * lobe;
  float caruncle = falloff(0.75, 1.15, rim);
  vec2 lean = 0.26 * onMound + 0.085 * sin(phase) + 0.16 * beads;
  float pallor = 0.8 * lobe + 1.8 * lumps.y + 1.5 * beads.x;
  vec3 flesh = CARUNCLE * (1.0 + dot(lean, uKeyDirection.xy) + pallor * PALLOR);
  tissue.albedo = mix(tissue.albedo, flesh, caruncle) * mix(vec3(1.0), GROOVE, 0.5 * bell(rim - 1.15, 0.34));
  // It is round enough for some part of it to face the light, wherever that is.
  tissue.lean = mix(tissue.lean, lean + 0.85 * uKeyHalfway.xy - vec2(0.05, -0.04), caruncle);
}

void addCorners(inout Tissue tissue, vec2 p, vec2 lumps, vec2 beads) {
  // The plica semilunaris is a crescent fold, drawn out a little as the eye turns from the nose.
  float plicaEdge = INNER_CORNER_MM.x + 2.85 + 1.4 * uEyeToFace[2].x + 0.14 * square(p.y + 0.4);
  // The outer corner is a pocket of the same lining. Both are measured from their edge.
  float pocketEdge = OUTER_CORNER_MM.x - 0.9 - 0.12 * square(p.y - OUTER_CORNER_MM.y);
  bool inner = p.x < 0.0;
  float depthMm = (inner ? plicaEdge - p.x : p.x - pocketEdge) + 0.1 * lumps.x;

  float lining = 0.3 * ramp(-1.8, 0.1, depthMm) + 0.7 * ramp(-0.2, 0.9, depthMm);
  lining *= ramp(0.0, 0.9, abs(p.x) - CORNERS_FROM_MM);
  float ridge = bell(depthMm - 0.35, 0.2);
  vec3 groove = mix(vec3(1.0), GROOVE, 0.9 * bell(depthMm + 0.05, 0.1));
  vec3 albedo = (inner ? PLICA : POCKET) * (1.0 + 0.42 * ridge + (0.9 * lumps.y + beads.x) * PALLOR) * groove;
  tissue.opacity = mix(tissue.opacity, 1.0, lining);
  tissue.albedo = mix(tissue.albedo, albedo, lining / max(tissue.opacity, 1e-3));
  // Tears pool along the edge, in a streak that curves away from the light at both ends.
  vec2 pooled = uKeyHalfway.xy + vec2(0.55 * (depthMm - 0.3), 0.13 * (p.y + 1.4)) + 0.04 * beads;
  tissue.lean = mix(tissue.lean, pooled, ramp(-0.5, -0.1, depthMm));
  addCaruncle(tissue, p, lumps, beads);
}
