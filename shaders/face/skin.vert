// All that varies slowly over the skin: its large forms, their shadows, and its colour.
#include ../common/noise.glsl
#include ../common/view.glsl
#include ../common/lights.glsl
#include sheet.glsl
#include skin-map.glsl

uniform float uSkinDepth;

// The position, and where the lid's skin that is now here was baked.
out vec4 vPlace;
// The cosine and sine of the angle through which that skin has turned; the crease's width; and defocus.
out vec4 vTurn;
// The vector from the nearest point of the margin, the margin's width, and 1 above or 0 below.
out vec4 vMargin;
// Height above the crease, and its depth; then the slope of the large forms.
out vec4 vForm;
// Key and room light that reach here, oiliness, and the bake's mip level.
out vec4 vLight;
// Albedo, and how thickly the lashes' roots crowd the view of the margin.
out vec4 vSkin;

// Optical depth of a unit of each pigment, in red, green and blue.
const vec3 MELANIN = vec3(0.76, 1.02, 1.31);
const vec3 BLOOD = vec3(0.04, 0.36, 0.33);
const vec3 VEINS = vec3(0.24, 0.17, -0.01);
const vec3 BARE_SKIN = vec3(0.755, 0.668, 0.56);

vec2 fromMargin(vec2 p, bool upper) {
  vec2 nearest = vec2(1e3);
  vec2 start = INNER_CORNER_MM;
  for (int column = 2; column < LID_COLUMNS; column += 2) {
    vec2 end = vec2(uLidXMm[column], upper ? uLids[column].x : uLids[column].y);
    vec2 run = end - start;
    vec2 away = p - start - run * saturate(dot(p - start, run) / dot(run, run));
    nearest = dot(away, away) < dot(nearest, nearest) ? away : nearest;
    start = end;
  }
  return nearest;
}

// How far the upper lid's skin has slid from the shut pose, in which it was baked.
float slideMm(float x) {
  vec4 lids = lidsAt(x);
  float along = saturate((x - INNER_CORNER_MM.x) / (OUTER_CORNER_MM.x - INNER_CORNER_MM.x));
  return (lids.x - lids.w) * sqrt(4.0 * along * (1.0 - along));
}

// The skin slides up under the crease in one piece, turning with the margin so that it never smears.
vec2 bakedPosition(vec2 p, float aboveMarginMm, out vec2 turn) {
  float lean = 0.55 * (slideMm(p.x + 3.0) - slideMm(p.x - 3.0)) / 6.0 * falloff(9.0, 16.0, abs(p.x + 1.0));
  turn = normalize(vec2(1.0, -1.6 * lean));
  return p + vec2(lean * aboveMarginMm / (1.0 + aboveMarginMm / 6.0), -slideMm(p.x));
}

// Marches toward the key light, keeping the closest approach to the face as the penumbra.
float keyVisibility(vec3 p) {
  float clearance = 1.0;
  for (float reach = 2.5; reach < 25.0; reach *= 2.0) {
    vec3 probe = p + reach * uKeyDirection;
    clearance = min(clearance, (probe.z - faceHeight(probe.xy)) / reach);
  }
  float penumbra = 0.25 + uLightSpread.x;
  return smoothstep(-0.6 * penumbra, penumbra, clearance);
}

float socketOcclusion(vec2 p) {
  float inner = mound(p, vec2(-13.5, 4.5), vec2(5.5, 6.0));
  float outer = mound(p, vec2(12.9, 0.0), vec2(3.4, 2.8));
  float underBrow = mound(vec2(p.x, p.y - creaseHeight(p.x)), vec2(-3.0, 0.0), vec2(16.0, 3.2));
  float underRoll = mound(vec2(p.x, p.y - square(p.x - 1.0) / 34.0), vec2(0.0, -9.0), vec2(13.0, 1.8));
  return (1.0 - 0.52 * inner - 0.62 * outer) * (1.0 - 0.3 * underBrow - 0.06 * underRoll);
}

// Skin drifts from sallow at the brow to pink and violet where it thins round the lids.
vec3 albedo(vec2 p) {
  float lids = mound(p, vec2(-1.0, -0.5), vec2(16.0, 7.5));
  float corners = mound(p, INNER_CORNER_MM, vec2(3.5, 3.0)) + mound(p, OUTER_CORNER_MM, vec2(3.5, 3.0));
  float trough = mound(p, vec2(-9.5, -7.0), vec2(6.5, 3.2)) + mound(p, vec2(-12.0, 4.0), vec2(4.0, 4.0));
  float cheek = smoothstep(10.0, 24.0, -p.y);
  float melanin = mix(0.5, 2.35, uSkinDepth * (0.78 + 0.22 * uSkinDepth));
  melanin += sqrt(melanin) * (0.34 * lids + 0.1 * trough + 0.1 * noise(p / 4.5));
  float blood = 0.6 + 0.3 * lids + 0.35 * corners + 0.3 * cheek - 0.12 * ramp(6.0, 13.0, p.y) + 0.3 * ramp(14.0, 24.0, -p.x) + 0.28 * noise(p / 3.3 + 9.0);
  melanin += 0.6 * bell((p.y - 19.0 + square(p.x - 6.0) / 130.0) / 2.8) * bell((p.x - 3.0) / 20.0);
  float veins = 0.75 * lids + 0.7 * trough;
  return BARE_SKIN * exp(-melanin * MELANIN - blood * BLOOD - veins * VEINS);
}

float oiliness(vec2 p) {
  float innerCorner = mound(p, vec2(-14.5, -4.5), vec2(5.0, 4.5));
  float lid = mound(p, vec2(-1.0, -3.4), vec2(12.0, 2.2));
  return 1.0 + 0.4 * noise(p / 3.8 + 4.0) + 0.1 * innerCorner + 0.5 * lid;
}

float creaseDepth(float x) {
  float length = smoothstep(-17.5, -9.0, x) * falloff(10.5, 16.0, x);
  return length * (0.9 + 0.22 * noise(vec2(x / 3.0, 0.5))) * mix(1.0, 0.3, smoothstep(0.1, 1.0, uBlink));
}

void main() {
  float x = aSheet.x;
  float side = aSheet.w;
  bool upper = side > 0.0;
  vec4 lids = lidsAt(x);
  float margin = upper ? lids.x : lids.y;
  vec2 p = sheetPosition(lids);

  const float STEP_MM = 0.3;
  float height = faceHeight(p);
  vec2 slope = vec2(faceHeight(p + vec2(STEP_MM, 0.0)), faceHeight(p + vec2(0.0, STEP_MM))) - height;

  float inside = insideCornersMm(x);
  vec2 away = aSheet.y <= 0.0 && inside >= 0.0 ? vec2(0.0, 0.01 * side) : fromMargin(p, upper);
  // The sheets agree where they meet, beyond the corners.
  float apart = side * ramp(0.0, 2.5, max(inside, 0.0) + abs(p.y - margin));
  float marginMm = mix(0.4, upper ? 0.55 : 0.95, smoothstep(0.0, 5.0, inside));
  marginMm *= 1.0 + 0.26 * noise(vec2(x / 2.2, 3.5 + apart));
  vMargin = vec4(away, marginMm, 0.5 + 0.5 * apart);

  vec2 turn = vec2(1.0, 0.0);
  vPlace = vec4(p, upper ? bakedPosition(p, p.y - margin, turn) : p);

  float aboveCrease = p.y - creaseHeight(x) - uCreaseRiseMm - 0.12 * noise(0.3 * x + 7.5) - 0.04 * noise(0.9 * x);
  vForm = vec4(aboveCrease, creaseDepth(x), slope / STEP_MM);

  vec2 texelMm = skinTexelMm(p);
  float blurMm = defocusMm(vec3(p, height));
  vTurn = vec4(turn, 1.0 + 0.7 * noise(0.42 * x + 3.3), blurMm);
  float footprintMm = max(0.7 * uPixelMm, 0.62 * blurMm);
  float level = log2(footprintMm / max(texelMm.x, texelMm.y));
  // Shut, the lid turns under toward its lashes.
  float occlusion = socketOcclusion(p) * (1.0 - 0.36 * uBlink * falloff(0.0, 5.0, length(away)) * ramp(0.0, 4.0, inside));
  float key = keyVisibility(vec3(p, height)) * mix(occlusion, 1.0, 0.2);
  vec2 baked = mix(vPlace.zw, p, smoothstep(-2.0, 0.0, aboveCrease));
  vLight = vec4(vec2(key, occlusion) * lightPool(p), oiliness(baked) * sqrt(occlusion), level);

  float lashLine = smoothstep(2.0, 6.5, x - INNER_CORNER_MM.x) * smoothstep(0.0, 1.6, inside);
  vSkin = vec4(albedo(baked), lashLine * (1.0 - 0.5 * uBlink));
  gl_Position = project(p);
}
