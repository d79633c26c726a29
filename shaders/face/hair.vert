// Every hair is a tapered ribbon along a quadratic curve. The same ribbon can draw its shadow.
#include ../common/noise.glsl
#include ../common/lens.glsl
#include ../common/lights.glsl
#include ../common/camera.glsl
#include ../common/lids.glsl
#include form.glsl

// The share of the hair's length, and which edge of the ribbon.
in vec2 aRibbon;
// x; y, measured from the margin for a lash; +1 or -1 for an upper or lower lash, else 0; root width.
in vec4 aRoot;
// The curve's middle control point and its tip, from the root. Their w are paleness and opacity.
in vec4 aBend;
in vec4 aTip;

// 1 to draw the hair's shadow instead.
uniform float uShadow;
uniform float uOpacity;
// 1 where the colour multiplies the skin, so that fine down shares its light and shade.
uniform float uTinting;

// Across the ribbon from -1 to 1, and how sharp its edges are.
out vec2 vAcross;
out vec4 vColour;
// Its shine, and where across it that lies.
out vec2 vSheen;
// The distance along it, counted in scales, and how far they roughen it.
out vec2 vScales;

const vec3 SHADOW_TINT = vec3(0.22, 0.11, 0.09);
// The upper lid rolls over the globe as it falls, and turns its lashes down with it.
const float ROLL_PER_MM = 0.082;
// Shut, it rolls further.
const float SHUT_ROLL = 0.1;
// On the way they point at the camera, and would all foreshorten into one hedge. So each rolls by its own amount.
const float ROLL_SCATTER = 0.9;
// The lower lashes lose this share of their length under the shut fringe, or they would stick out of it like pins.
const float TUCKED = 0.34;
const float BROW_Z_MM = 13.0;
// A hair loses this share of its width by the tip: most of them, and the few that have broken off.
const vec2 TAPER = vec2(0.88, 0.6);
const float BROKEN_SHARE = 0.16;
// No hair is perfect: it strays from its curve by a share of its height.
const float WAVE = 0.032;
const float KINK_MM = 0.06;
// Its scales and specks of oil: how many to a millimetre, and how rough where they are resolved.
const vec2 SCALES = vec2(4.0, 0.3);
// Even in focus its edge is soft: under the skin, then clear of it through the open lens.
const vec2 OWN_BLUR_MM = vec2(0.14, 0.075);
// A hair's tip is blurred as if it stood this much further out, open and then shut, or it would look drawn with a pen.
const vec2 LASH_DEPTH = vec2(1.3, 1.9);
// The share of the skin's defocus that the brow's hairs take, until they turn away round the temple.
// With all of it they smear like charcoal.
const float BROW_BLUR = 0.35;
// The share of its length over which a lower lash, and any other hair, comes up through the skin.
// It is longer in mid-blink, when the upper lashes are seen end on and their roots would look like thorns.
const vec2 EMERGING = vec2(0.3, 0.15);
// As the lens stops down for a medium, the lower and the upper lashes widen to survive its cells.
const vec2 BOLDER = vec2(0.65, 0.3);
// Soft light shortens a shadow.
const float SHADOW_LENGTH = 0.55;
// Shut, the upper lashes are seen at full length, and would look combed. So their tips turn aside:
// each lash the way it already leans, and neighbours together.
const vec2 SHUT_SPLAY = vec2(0.12, 0.2);
// Their roots rise by between these shares of their height, less a share for each millimetre toward the
// temple, where they would stand on the lit lid like stitches.
const vec3 SHUT_ROOT_RISE = vec3(-0.3, 0.24, 0.02);
// Sharp and bold, they would look made up, and most of all where they crowd toward the temple.
const vec2 SHUT_WIDTH = vec2(0.95, 0.55);

struct Strand {
  highp vec3 position;
  highp vec3 tangent;
  highp float widthMm;
  highp float blurMm;
  highp vec4 colour;
};

// A number from 0 to 1 for each hair.
float quirk() {
  return fract(aRoot.x * 91.7);
}

// The blink for an upper lash, and 0 for any other hair.
float shut() {
  return uBlink * max(aRoot.z, 0.0);
}

#include hair-light.glsl

float shaftWidthMm(float along, float emerged) {
  float taper = quirk() < BROKEN_SHARE ? TAPER.y : TAPER.x;
  return aRoot.w * (1.0 - taper * along * mix(0.6, 1.0, along)) * mix(0.7, 1.0, emerged);
}

float splay() {
  return dot(SHUT_SPLAY, vec2(aBend.x, noise(0.45 * aRoot.x + 3.0)));
}

float shaftBlurMm(vec3 p, float rootZMm, float along, float emerged) {
  // The upper lashes stand so far out that they are soft at any aperture.
  float softening = aRoot.z > 0.0 ? inversesqrt(uAperture) : 1.0;
  float standing = mix(LASH_DEPTH.x, LASH_DEPTH.y, shut()) * softening * along;
  float lensMm = defocusMm(vec3(p.xy, mix(towardFocus(rootZMm, square(shut())), p.z, standing)));
  bool inBrow = aRoot.z == 0.0 && uTinting == 0.0;
  if (inBrow) lensMm *= mix(BROW_BLUR, 1.0, ramp(7.0, 14.0, p.x));
  return mix(OWN_BLUR_MM.x, softening * uAperture * OWN_BLUR_MM.y, emerged) + lensMm;
}

// `emerged` is 0 where the hair comes up through the skin.
Strand grow(float along, float emerged) {
  vec4 lids = lidsAt(aRoot.x);
  bool upper = aRoot.z > 0.0;
  vec3 root = vec3(aRoot.x, aRoot.y + abs(aRoot.z) * (upper ? lids.x : lids.y), 0.0);
  root.z = aRoot.z == 0.0 ? BROW_Z_MM : lidShell(root.xy);

  float roll = upper ? ROLL_PER_MM * (lids.x - lids.z) - uBlink * (SHUT_ROLL + ROLL_SCATTER * (1.05 - uBlink) * (fract(11.0 * quirk()) + 1.05)) : 0.0;
  mat3 rolled = mat3(1.0, 0.0, 0.0, 0.0, cos(roll), -sin(roll), 0.0, sin(roll), cos(roll));
  float reach = upper ? 1.0 : 1.0 - TUCKED * square(uBlink);
  vec3 p = root + reach * rolled * (2.0 * along * (1.0 - along) * aBend.xyz + along * along * aTip.xyz);
  p.xy += WAVE * (1.0 - 0.7 * shut()) * aTip.z * quirk() * along * along * sin(vec2(6.0, 5.0) * along + vec2(300.0, 170.0) * aRoot.x);
  p.x += KINK_MM * aRoot.z * noise(5.0 * along + 40.0 * aRoot.x) * along * along;
  p.x += shut() * splay() * aTip.z * along * (2.5 * along - 1.55);
  float rise = mix(SHUT_ROOT_RISE.x, SHUT_ROOT_RISE.y, square(fract(29.0 * quirk()))) - SHUT_ROOT_RISE.z * aRoot.x;
  p.y += shut() * rise * aRoot.y * (1.0 - along);
  vec3 tangent = rolled * normalize(mix(aBend.xyz, aTip.xyz - aBend.xyz, along));

  float boldness = 1.0 + (1.0 - uAperture) * abs(aRoot.z) * (upper ? BOLDER.y : BOLDER.x);
  boldness = mix(boldness, mix(SHUT_WIDTH.x, SHUT_WIDTH.y, ramp(0.0, 14.0, aRoot.x)), sqrt(shut()));
  float blurMm = shaftBlurMm(p, root.z, along, emerged);
  // A ribbon is blurred only across, so a soft tip has to fade.
  float tip = saturate((1.0 - along) * length(aTip.xyz) / (3.0 * blurMm));
  vec4 colour = vec4(hairColour(along, emerged, p.xy), aTip.w * mix(0.18, 1.0, emerged) * tip);
  return Strand(p, tangent, boldness * shaftWidthMm(along, emerged), blurMm, colour);
}

// Lays the strand on the lid, away from the key light.
void castShadow(inout Strand strand, float emerged) {
  float heightMm = max(strand.position.z - lidShell(strand.position.xy), 0.0) + 0.15;
  vec2 lean = SHADOW_LENGTH * uKeyDirection.xy / max(uKeyDirection.z, 0.5);
  strand.position.xy -= heightMm * lean;
  strand.tangent.xy -= strand.tangent.z * lean;
  strand.blurMm = 0.18 + 0.65 * uLightSpread.x * heightMm;
  // Where the shadow doubles back its ribbon would twist into a sliver, so it has faded by then.
  float outward = ramp(0.0, 0.25, dot(strand.tangent.xy, normalize(aBend.xy - aBend.z * lean)));
  strand.colour = vec4(SHADOW_TINT, emerged * outward);
}

// A box the hair's width, blurred by a box the blur's, is a trapezium of the same area.
void emitRibbon(Strand strand) {
  const float SHARPEST = 1.25;
  float blurMm = max(strand.blurMm, uPixelMm);
  float halfWidthMm = 0.5 * (strand.widthMm + blurMm);
  float sharpness = min(halfWidthMm / min(strand.widthMm, blurMm), SHARPEST);
  float peak = min(strand.widthMm / (halfWidthMm * (2.0 - 1.0 / sharpness)), 1.0);
  // Seen end on, a soft ribbon would fold over into a speck.
  peak *= ramp(0.0, 1.2 * blurMm, length(strand.tangent.xy));
  vec2 normal = vec2(-strand.tangent.y, strand.tangent.x) / max(length(strand.tangent.xy), 1e-3);
  vSheen.y = dot(normal, uKeyHalfway.xy);
  vAcross = vec2(aRibbon.y, sharpness);
  vColour = vec4(strand.colour.rgb, uOpacity * strand.colour.a * peak);
  gl_Position = project(strand.position.xy + normal * aRibbon.y * halfWidthMm);
}

void main() {
  // The segments crowd toward the root, where a lash changes fastest.
  float along = aRibbon.x * mix(0.7, 1.0, aRibbon.x);
  float emerged = ramp(0.0, aRoot.z < 0.0 ? EMERGING.x : EMERGING.y * (1.0 + shut() * (1.0 - 1.05 * shut())), along);
  Strand strand = grow(along, emerged);
  vSheen.x = (1.0 - uTinting) * emerged * sheen(strand, along);
  if (uShadow > 0.0) castShadow(strand, emerged);
  float resolved = falloff(0.08, 0.25, max(strand.blurMm, FINEST_SHINE_PX * uPixelMm));
  vScales = SCALES * vec2(along * length(aTip.xy) + 10.0 * quirk(), resolved);
  emitRibbon(strand);
}
