// The iris: a shallow cone whose relief is marched in two polar maps.

// Slope round and outward, height, and openness to the sky.
uniform sampler2D uIrisRelief;
// The square root of albedo, and the furrows.
uniform sampler2D uIrisColour;
uniform int uReliefSteps;
uniform float uRestRadiusMm;
// The collarette's place in the maps, its radius now, and how much the ciliary zone has thickened.
uniform vec3 uDilation;
uniform vec2 uWobbleMm;
uniform vec3 uKeyInEye;
uniform vec3 uLampInEye;

const float CONE_MM = IRIS_ROOT_DEPTH_MM - PUPIL_DEPTH_MM;
const float SHADOW_REACH_MM = 0.11;
const float SHEEN = 0.012;

// Two iterations find the cone; the first lands on the pupil's plane.
vec2 meetCone(Ray ray) {
  float share = saturate((length(ray.origin.xy) - uPupilRadiusMm) / (IRIS_RADIUS_MM - uPupilRadiusMm));
  return ray.origin.xy - ray.direction.xy / ray.direction.z * CONE_MM * share;
}

// After Pamplona, Oliveira and Baranoski (2009): the pupillary zone keeps its area, and the ciliary
// zone stretches evenly to the root. Returns the row in the maps, and rows per millimetre.
vec2 restRow(float radiusMm, float marginMm) {
  float collaretteMm = uDilation.y + (marginMm - uPupilRadiusMm) * uPupilRadiusMm / uDilation.y;
  float restWidthMm = IRIS_RADIUS_MM - uRestRadiusMm;
  float restCollaretteMm = uRestRadiusMm + uDilation.x * restWidthMm;
  float areaRatio = (square(restCollaretteMm) - square(uRestRadiusMm)) / max(square(collaretteMm) - square(marginMm), 1e-3);
  float restRadiusMm = sqrt(max(square(uRestRadiusMm) + areaRatio * (square(radiusMm) - square(marginMm)), 1.0));
  vec2 pupillary = vec2(restRadiusMm - uRestRadiusMm, areaRatio * radiusMm / restRadiusMm) / restWidthMm;
  float rowsPerMm = (1.0 - uDilation.x) / max(IRIS_RADIUS_MM - collaretteMm, 0.02);
  vec2 ciliary = vec2(uDilation.x + rowsPerMm * (radiusMm - collaretteMm), rowsPerMm);
  return radiusMm < collaretteMm ? pupillary : ciliary;
}

// Tarini (2012): of two parameterisations whose seams lie opposite, take the smaller derivative.
float mipLevel(vec2 uv) {
  float around = min(fwidth(fract(uv.x)), fwidth(fract(uv.x + 0.5) - 0.5));
  vec2 texels = vec2(around, fwidth(uv.y)) * IRIS_MAP_SIZE;
  return log2(max(0.5 * max(texels.x, texels.y), 1e-3));
}

// Follows the view down through the fibre shell to the stroma's floor. `descent` is the whole way.
vec2 marchRelief(vec2 uv, vec2 descent, float level) {
  float depth = 0.0;
  for (int taken = 0; taken < uReliefSteps; taken++) {
    float surface = 1.0 - textureLod(uIrisRelief, uv + depth * descent, level).z;
    // Short steps first, so that the ray stops on a thread instead of passing under it.
    depth += (surface - depth) * float(taken + 1) / float(uReliefSteps);
  }
  return uv + depth * descent;
}

// The cornea gathers a light onto the far side of the iris, in a crescent that tightens as the light
// grows oblique, and leaves the near side in the limbus's shadow.
float caustic(vec2 p, vec3 light) {
  float oblique = length(light.xy);
  vec2 q = p / IRIS_RADIUS_MM;
  float farSide = -dot(q, light.xy) / max(oblique, 1e-3);
  float ring = bell((length(q) - mix(0.45, 0.85, oblique)) / mix(0.6, 0.2, oblique));
  float crescent = ring * smoothstep(0.0, 0.7, farSide);
  float limbalShadow = smoothstep(0.0, 1.0, -farSide);
  return (1.0 + 2.6 * oblique * crescent) * (1.0 - min(1.2 * oblique, 0.9) * limbalShadow) * smoothstep(-0.2, 0.5, light.z);
}

// A light's direction after the cornea, in the maps' frame: round, outward, up.
vec3 underCornea(vec3 light, mat2 toPolar) {
  vec2 lateral = toPolar * light.xy / AQUEOUS_INDEX;
  return vec3(lateral, sqrt(1.0 - dot(lateral, lateral)));
}

vec3 shadeIris(Ray ray, Illumination light) {
  vec2 p = meetCone(ray);
  float across = saturate((length(p) - uPupilRadiusMm) / (IRIS_RADIUS_MM - uPupilRadiusMm));
  p -= uWobbleMm * 4.0 * across * (1.0 - across);

  float radiusMm = max(length(p), 1e-3);
  vec2 outward = p / radiusMm;
  vec2 row = restRow(radiusMm, pupilRadiusMm(outward));
  vec2 uv = vec2(atan(outward.y, outward.x + 1e-6) / TAU, row.x);
  float level = mipLevel(uv);

  mat2 toPolar = mat2(-outward.y, outward.x, outward.x, outward.y);
  vec2 uvPerMm = vec2(1.0 / (TAU * radiusMm), row.y);
  float thickening = mix(1.0, uDilation.z, smoothstep(-0.1, 0.1, uv.y - uDilation.x));
  float reliefMm = IRIS_RELIEF_MM * thickening;
  vec2 descent = -(toPolar * ray.direction.xy) / ray.direction.z * reliefMm * uvPerMm;
  uv = marchRelief(uv - 0.4 * descent, descent, level);

  vec4 relief = textureLod(uIrisRelief, uv, level);
  vec4 colour = textureLod(uIrisColour, uv, level);
  vec2 slope = (2.0 * relief.xy - 1.0) * IRIS_MAX_SLOPE * thickening;
  vec3 normal = normalize(vec3(-slope.x, CONE_MM / IRIS_RADIUS_MM - slope.y * thickening, 1.0));

  vec3 key = underCornea(uKeyInEye, toPolar);
  float blocker = textureLod(uIrisRelief, uv + key.xy * uvPerMm * 2.0 * SHADOW_REACH_MM, level).z;
  float selfShadow = 1.0 - 0.75 * smoothstep(0.0, SHADOW_REACH_MM, (blocker - relief.z) * reliefMm);
  // The stroma is translucent, so shading by the normal is soft and never reaches black.
  float keyFacing = max(0.25 + 0.85 * dot(normal, key), 0.1);
  float lampFacing = max(0.25 + 0.85 * dot(normal, underCornea(uLampInEye, toPolar)), 0.1);
  vec3 keyLight = light.key * caustic(p, uKeyInEye) * selfShadow;
  vec3 lit = keyLight * keyFacing + light.lamp * caustic(p, uLampInEye) * lampFacing + light.room;

  float furrow = 1.0 - colour.a * min(0.5 * thickening * thickening, 0.9);
  float sheen = SHEEN * bell(length(normal.xy - 0.5 * key.xy) / 0.35) * relief.z;
  return (colour.rgb * colour.rgb * lit + colour.rgb * sheen * keyLight) * relief.w * furrow;
}
