// All that varies slowly over the skin: its large forms, their shadows, and its colour.
#define VARYING out
#include ../common/noise.glsl
#include ../common/lens.glsl
#include ../common/lights.glsl
#include sheet.glsl
#include skin-map.glsl
#include skin-varyings.glsl
#include complexion.glsl
#include shadows.glsl
#include shut-lid.glsl

// At the inner and the outer corner, then along the upper and the lower lid.
const vec4 MARGIN_WIDTHS_MM = vec4(0.3, 0.45, 0.46, 0.66);
// Against the globe: on the lower lid, then on the upper.
const vec2 CONTACT_OCCLUSION = vec2(0.42, 0.66);
// A shut lid's margin faces the other lid, and little of it shows.
const float SHUT_MARGIN = 0.45;
// By the corners, then on the upper and the lower lid.
const vec3 SEAM_SHADE_MM = vec3(0.2, 0.28, 0.7);
// The screens light the face almost from the front, so its forms are shaded as if this much deeper.
const float MODELLING = 1.32;
// The falling lid draws its crease down: how far in the middle, and how far to each side that reaches.
const vec2 CREASE_FALL_MM = vec2(2.7, 18.0);
// The shares of their depth that the crease and the lesser one keep on the shut lid.
const vec2 SHUT_CREASES = vec2(0.42, 0.26);
const float BRANCH_DEPTH = 0.62;
const float BRANCH_SPREAD_PER_MM = 1.8;
// Bilinear filtering blurs by itself, so the bake is read a little finer than a pixel or its defocus.
const vec2 FOOTPRINT_SHARES = vec2(0.7, 0.56);
// In shade, where most light arrives from under the skin, and then facing the key light.
const vec2 RELIEF_SHOWN = vec2(0.8, 1.05);
const float MOST_ROUGHENING = 0.06;
const vec2 FOLDED_RADII_MM = vec2(19.0, 12.5);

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

void findMargin(vec2 p, float side, float offMarginMm) {
  bool upper = side > 0.0;
  float inside = insideCornersMm(p.x);
  // On the margin itself only the direction counts. It turns round each corner, where the two lips meet.
  vec2 outward = mix(vec2(sign(p.x), 0.0), vec2(0.0, side), ramp(0.2, 1.6, inside));
  vFromMarginMm = aSheet.y <= 0.0 && inside >= 0.0 ? 0.01 * outward : fromMargin(p, upper);
  // The two sheets agree where they meet, in and beyond the corners.
  float apart = side * ramp(0.0, 2.5, max(inside - 0.4, 0.0) + side * offMarginMm);
  vSeam = pressedTogether(p.x);
  // They agree along the shut lids' seam too, or it would show as a cut edge.
  vUpper = 0.5 + 0.5 * apart * (1.0 - vSeam * falloff(0.0, 0.5, abs(offMarginMm)));
  float atCornerMm = p.x < 0.0 ? MARGIN_WIDTHS_MM.x : MARGIN_WIDTHS_MM.y;
  float widthMm = mix(atCornerMm, upper ? MARGIN_WIDTHS_MM.z : MARGIN_WIDTHS_MM.w, ramp(0.0, 9.0, inside));
  vMarginWidthMm = widthMm * (1.0 + 0.75 * noise(vec2(p.x / 2.6, 3.5 + apart))) * mix(1.0, SHUT_MARGIN, uBlink * ramp(0.0, 2.0, inside));
  float onGlobe = mix(CONTACT_OCCLUSION.x, CONTACT_OCCLUSION.y, square(vUpper)) * mix(0.15, 1.0, ramp(-15.0, -9.0, p.x));
  // The open lens spreads so fine a line until little is left of it.
  onGlobe *= 1.0 - uAperture * mix(0.66, 0.2, vUpper);
  vSeamMm = mix(SEAM_SHADE_MM.x, upper ? SEAM_SHADE_MM.y : SEAM_SHADE_MM.z, pastTearLake(p.x) * ramp(0.0, 7.0, inside));
  vPooled = square(uBlink) * bell(p.x - INNER_CORNER_MM.x - 1.5, 1.4);
  vContact = onGlobe * (1.0 - vSeam);
  // None grow by the tear lake, and on a shut lid they crowd the view less.
  vLashRoots = ramp(1.0, 8.0, p.x - INNER_CORNER_MM.x) * ramp(-0.8, 1.0, inside) * (1.0 - 0.93 * uBlink);
}

// The crease wanders, and varies in depth and width along its length. A lesser one splits from it over
// the iris, and again toward each corner, where the main one dies away.
void findCreases(vec2 p) {
  float wanderMm = 0.14 * noise(0.3 * p.x + 17.5) + 0.05 * noise(1.1 * p.x);
  vAboveCreaseMm = aboveSocketMm(p) - wanderMm + uBlink * CREASE_FALL_MM.x * bell(p.x - 3.0, CREASE_FALL_MM.y);
  float betweenEnds = ramp(-17.0, -3.0, p.x) * falloff(10.0, 17.5, p.x + 4.0 * uBlink);
  float folded = mix(1.0, SHUT_CREASES.x, ramp(0.1, 1.0, uBlink));
  vCreaseDepth = betweenEnds * (0.9 + 0.2 * noise(0.55 * p.x) - 0.25 * bell(p.x - 1.0, 3.0)) * folded;
  vCreaseWidth = mix(0.2, 1.1, vCreaseDepth) * (1.0 + 0.6 * noise(0.42 * p.x + 3.3));

  float towardCornersMm = 0.0125 * square(min(p.x + 2.0, 0.0)) - 1.5 * ramp(3.0, 14.0, p.x);
  float apartMm = towardCornersMm + 0.62 + 0.03 * p.x - 0.7 * bell(p.x + 5.0, 3.0) + 0.1 * noise(0.6 * p.x);
  float branchDepth = BRANCH_DEPTH * ramp(-17.5, -11.5, p.x) * falloff(9.0, 15.0, p.x);
  vBranch = vec2(vAboveCreaseMm + apartMm, branchDepth * mix(1.0, SHUT_CREASES.y, uBlink));
}

// How far the upper lid's skin has slid from the shut pose, in which it was baked.
float slideMm(float x) {
  vec4 lids = lidsAt(x);
  float along = saturate(alongOpening(x));
  return (lids.x - lids.y) * pow(4.0 * along * (1.0 - along), 0.25);
}

// The skin slides up under the crease in one piece, turning with the margin so that it never smears.
// Returns where it was baked.
vec2 slideLid(vec2 p, float aboveMarginMm) {
  const float SPAN_MM = 3.0;
  float shear = (slideMm(p.x + SPAN_MM) - slideMm(p.x - SPAN_MM)) / (2.0 * SPAN_MM);
  float lean = 0.55 * shear * falloff(9.0, 16.0, abs(p.x + 1.0));
  vTurn = normalize(vec2(1.0, -1.6 * lean));
  return p + vec2(lean * aboveMarginMm / (1.0 + aboveMarginMm / 6.0), -slideMm(p.x));
}

void colourAndShade(vec3 p, vec2 bakedAtMm) {
  vec2 onSkin = mix(bakedAtMm, p.xy, ramp(-2.0, 0.0, vAboveCreaseMm));
  float filled = 0.6 * uBlink * ramp(-3.5, 0.0, insideCornersMm(p.x));
  float occlusion = socketOcclusion(p.xy, filled) * shutLidOcclusion(p.xy);
  float onFace = ramp(-3.0, 4.0, insideOutlineMm(p.xy));
  vAlbedo = skinAlbedo(onSkin);
  vOil = oiliness(onSkin) * sqrt(occlusion);
  vKeyReach = lightPool(p.xy) * prominence(p) * onFace * keyVisibility(p) * mix(occlusion, 1.0, 0.12);
  vRoomReach = onFace * lightPool(p.xy) * occlusion;
}

void focus(vec3 p) {
  vBlurMm = defocusMm(p);
  // Defocus spreads the lesser crease, and makes it as much shallower.
  vBranch /= 1.0 + BRANCH_SPREAD_PER_MM * vBlurMm;
  vRoughening = MOST_ROUGHENING * ramp(0.05, 0.5, vBlurMm);
  vec2 texelMm = skinTexelMm(p.xy);
  // Texels are long far from the eye. A pixel must cover their width, but a blur by their length would streak.
  vec2 texels = FOOTPRINT_SHARES * vec2(uPixelMm / min(texelMm.x, texelMm.y), vBlurMm / max(texelMm.x, texelMm.y));
  vMipLevel = log2(max(max(texels.x, texels.y), 1.0));
  vFolded = falloff(0.7, 1.0, length((p.xy + 1.0) / FOLDED_RADII_MM));
}

void main() {
  vec4 lids = lidsAt(aSheet.x);
  vec2 p = sheetPosition(lids);
  float height = faceHeight(p);
  bool upper = aSheet.w > 0.0;
  float offMarginMm = p.y - (upper ? lids.x : lids.y);

  vTurn = vec2(1.0, 0.0);
  vFormSlope = MODELLING * faceSlope(p, height);
  findMargin(p, aSheet.w, offMarginMm);
  findCreases(p);
  vec2 bakedAtMm = upper ? slideLid(p, offMarginMm) : p;
  vUvs = vec4(skinUv(p), skinUv(bakedAtMm));
  colourAndShade(vec3(p, height), bakedAtMm);
  focus(vec3(p, towardFocus(height, onLid(p))));
  drapeLid(p);
  shadeUnderFringe(p);
  float facing = dot(normalize(vec3(-vFormSlope, 1.0)), uKeyDirection);
  vRelief = SKIN_MAX_SLOPE * mix(RELIEF_SHOWN.x, RELIEF_SHOWN.y, ramp(0.3, 0.9, facing));
  gl_Position = project(p);
}
