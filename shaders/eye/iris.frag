// The iris: a shallow cone whose relief is marched in two polar maps.
#include globe.glsl
#include cornea.glsl
#include iris-map.glsl

// Slope round and outward, height, and openness to the sky.
uniform sampler2D uIrisRelief;
// The square root of albedo, and the furrows.
uniform sampler2D uIrisColour;
uniform int uReliefSteps;
uniform float uRestRadiusMm;
// The collarette's row in the maps, its radius now, and how much the ciliary zone has thickened.
uniform vec3 uDilation;
uniform vec2 uWobbleMm;
// The key light's direction in eye space, after refraction.
uniform vec3 uKeyUnderCornea;

const float CONE_MM = IRIS_ROOT_DEPTH_MM - PUPIL_DEPTH_MM;
const float SHADOW_REACH_MM = 0.22;
const float SHEEN = 0.02;
// The cornea clouds a little toward its edge.
const float LIMBAL_HAZE = 0.009;
const float HAZE_FROM_MM = 4.6;
const float MARGIN_SOFTNESS_MM = 0.026;

// 0 at the pupil's margin and 1 at the root.
float acrossIris(vec2 p) {
  return saturate((length(p) - uPupilRadiusMm) / (IRIS_RADIUS_MM - uPupilRadiusMm));
}

// Two iterations find the cone, starting from the pupil's plane. The wobble is strongest mid-iris.
vec2 meetCone(Ray ray) {
  vec2 run = -ray.direction.xy / ray.direction.z * CONE_MM;
  float across = acrossIris(ray.origin.xy + run * acrossIris(ray.origin.xy));
  return ray.origin.xy + across * (run - uWobbleMm * 4.0 * (1.0 - across));
}

// After Pamplona, Oliveira and Baranoski (2009): the pupillary zone keeps its area, and the ciliary
// zone stretches evenly to the root. Returns the row in the maps, and rows per millimetre.
vec2 restRow(float radiusMm, float marginMm) {
  float collaretteMm = uDilation.y + (marginMm - uPupilRadiusMm) * uPupilRadiusMm / uDilation.y;
  float restWidthMm = IRIS_RADIUS_MM - uRestRadiusMm;
  float restArea = square(uRestRadiusMm + uDilation.x * restWidthMm) - square(uRestRadiusMm);
  float areaRatio = restArea / max(square(collaretteMm) - square(marginMm), 1e-3);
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
  return floor(log2(max(0.5 * max(texels.x, texels.y), 1.0)));
}

// Follows the view down through the fibre shell to the stroma's floor. `descent` is the whole way.
vec2 marchRelief(vec2 uv, vec2 descent, float level) {
  float depth = 0.0;
  for (int left = uReliefSteps; left > 0; left--) {
    float surface = 1.0 - textureLod(uIrisRelief, uv + depth * descent, level).z;
    // Short steps first, so that the ray stops on a thread instead of passing under it.
    depth += (surface - depth) / float(left);
  }
  return uv + depth * descent;
}

vec3 shadeIris(Ray ray, vec2 outward, float radiusMm, float marginMm) {
  vec2 row = restRow(radiusMm, marginMm);
  vec2 uv = vec2(atan(outward.y, outward.x + 1e-6) / TAU, row.x);
  float level = mipLevel(uv);

  mat2 toPolar = mat2(-outward.y, outward.x, outward.x, outward.y);
  vec2 uvPerMm = vec2(1.0 / (TAU * radiusMm), row.y);
  float thickening = mix(1.0, uDilation.z, ramp(-0.1, 0.1, uv.y - uDilation.x));
  float reliefMm = IRIS_RELIEF_MM * thickening;
  vec2 descent = toPolar * ray.direction.xy * uvPerMm * (-reliefMm / ray.direction.z);
  uv = marchRelief(uv - 0.4 * descent, descent, level);

  vec4 relief = textureLod(uIrisRelief, uv, level);
  vec4 colour = textureLod(uIrisColour, uv, level);
  vec2 slope = (2.0 * relief.xy - 1.0) * IRIS_MAX_SLOPE * thickening;
  vec3 normal = normalize(vec3(-slope.x, CONE_MM / IRIS_RADIUS_MM - slope.y * thickening, 1.0));

  vec3 key = vec3(toPolar * uKeyUnderCornea.xy, uKeyUnderCornea.z);
  float blocker = textureLod(uIrisRelief, uv + key.xy * uvPerMm * SHADOW_REACH_MM, level).z;
  vec3 keyLight = vKey * (1.0 - 0.38 * ramp(0.0, 0.7 * SHADOW_REACH_MM, (blocker - relief.z) * reliefMm));
  // The stroma is translucent, so shading by the normal is soft and never reaches black.
  float facing = max(0.95 * dot(normal, key) + 0.2, 0.48);
  vec2 offSheen = normal.xy - 0.7 * key.xy;
  float sheen = SHEEN * relief.z * square(saturate(1.0 - 5.0 * dot(offSheen, offSheen)));

  float furrow = 1.0 - colour.a * min(0.4 * thickening * thickening, 0.85);
  return colour.rgb * (colour.rgb * (keyLight * facing + vFill) + sheen * keyLight) * throughFlesh(relief.w * furrow);
}

void main() {
  vec3 normal;
  Ray ray = enterCornea(normal);
  vec2 p = meetCone(ray);
  float radiusMm = max(length(p), 1e-3);
  vec2 outward = p / radiusMm;
  float marginMm = pupilRadiusMm(outward);
  float softnessMm = max(0.7 * uPixelMm, MARGIN_SOFTNESS_MM);
  vec3 iris = shadeIris(ray, outward, radiusMm, marginMm);
  iris += (vKey + vFill) * (LIMBAL_HAZE * saturate(radiusMm - HAZE_FROM_MM));
  emit(iris + cornealReflection(normal), ramp(-softnessMm, softnessMm, radiusMm - marginMm));
}
