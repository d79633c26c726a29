// The wet tissue in the corners of the opening, which stays put as the globe turns.

const vec3 PLICA = vec3(0.5, 0.235, 0.2);
const vec3 CARUNCLE = vec3(0.58, 0.27, 0.215);
const vec3 POCKET = vec3(0.36, 0.16, 0.135);
const vec2 CARUNCLE_CENTRE_MM = INNER_CORNER_MM + vec2(1.35, 0.15);
const vec2 CARUNCLE_RADII_MM = vec2(1.45, 1.15);

void addCorners(inout Tissue tissue, vec2 p) {
  vec4 lumps = scleraMap(1.0 * vec2(abs(p.x) - 13.0, p.y + 1.5));
  // The plica semilunaris is a crescent fold, drawn out a little as the eye turns from the nose.
  float plicaEdge = INNER_CORNER_MM.x + 3.7 + 1.6 * uEyeToFace[2].x + 0.13 * square(p.y + 1.0);
  float inPlica = plicaEdge - p.x + 0.06 * lumps.z;
  float plica = smoothstep(-0.12, 0.25, inPlica);
  tissue.albedo = mix(tissue.albedo, PLICA, 0.35 * smoothstep(-2.2, 0.0, inPlica) + 0.55 * smoothstep(-0.1, 0.9, inPlica));
  tissue.occlusion *= 1.0 - 0.25 * bell((inPlica + 0.05) / 0.2);
  vec3 plicaNormal = vec3(0.5 * bell(inPlica / 0.4) - 0.45, -0.12 + 0.1 * (p.y + 1.0), 1.0);

  vec2 onCaruncle = (p - CARUNCLE_CENTRE_MM) / CARUNCLE_RADII_MM + 0.08 * lumps.zw;
  float rim = length(onCaruncle);
  float caruncle = falloff(0.85, 1.1, rim);
  tissue.albedo = mix(tissue.albedo, CARUNCLE * (1.0 + lumps.z * vec3(0.1, 0.28, 0.25)), caruncle);
  tissue.occlusion *= 1.0 - 0.42 * bell((rim - 1.05) / 0.28);
  vec3 innerNormal = mix(plicaNormal, vec3(0.7 * onCaruncle, 1.0), caruncle) + vec3((0.16 + 0.3 * caruncle) * lumps.zw, 0.0);

  float inPocket = p.x - OUTER_CORNER_MM.x + 1.15 + 0.2 * square(p.y - OUTER_CORNER_MM.y);
  float pocket = smoothstep(-0.25, 0.3, inPocket);
  tissue.albedo = mix(tissue.albedo, POCKET, 0.3 * smoothstep(-2.0, 0.0, inPocket) + 0.7 * pocket);
  tissue.occlusion *= 1.0 - 0.35 * bell(inPocket / 0.35);

  tissue.normal = normalize(mix(mix(tissue.normal, innerNormal, plica), vec3(0.35 * lumps.zw + vec2(0.1, 0.0), 1.0), pocket));
  tissue.glint = max(smoothstep(-0.5, 0.0, inPlica), smoothstep(-0.7, -0.2, inPocket));
}
