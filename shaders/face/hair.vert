// Every hair is a tapered ribbon along a quadratic curve. The same ribbon can draw its shadow.
#include ../common/view.glsl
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

// 0 to draw the hair, or the darkness of its shadow.
uniform float uShadow;

// Across the ribbon from -1 to 1, and how sharp its edges are.
out vec2 vAcross;
out vec4 vColour;

const vec3 DARK_HAIR = vec3(0.0058, 0.003, 0.0022);
const vec3 PALE_HAIR = vec3(0.55, 0.34, 0.22);
const vec3 HAIR_SHEEN = vec3(0.1, 0.07, 0.058);
const vec3 SHADOW_COLOUR = vec3(0.1, 0.034, 0.024);
// The upper lid rolls over the globe as it falls, and turns its lashes down with it.
const float ROLL_PER_MM = 0.082;

// Kajiya and Kay (1989): a fibre shines on a cone about itself, here tilted by its cuticle.
vec3 hairColour(vec3 tangent, float along, vec2 position) {
  float sheen = bell(dot(tangent, uKeyHalfway) - 0.55, 0.09) * ramp(0.15, 0.4, along);
  vec3 albedo = mix(DARK_HAIR * (1.0 + 4.0 * along * along), PALE_HAIR, aBend.w);
  vec3 light = albedo * (uKeyColour + uLampColour + uRoomColour);
  float glossy = square(fract(aRoot.x * 91.7));
  return develop((light + square(glossy) * glossy * sheen * HAIR_SHEEN * uKeyColour) * lightPool(position));
}

void main() {
  vec4 lids = lidsAt(aRoot.x);
  bool upper = aRoot.z > 0.0;
  vec3 root = vec3(aRoot.x, aRoot.y + abs(aRoot.z) * (upper ? lids.x : lids.y), 0.0);
  root.z = aRoot.z == 0.0 ? FOCUS_Z_MM : lidShell(root.xy);

  float along = aRibbon.x;
  vec3 offset = 2.0 * along * (1.0 - along) * aBend.xyz + along * along * aTip.xyz;
  vec3 tangent = normalize(mix(aBend.xyz, aTip.xyz - aBend.xyz, along));
  float roll = upper ? ROLL_PER_MM * (lids.x - lids.z) - 0.25 * uBlink : 0.0;
  mat2 turn = mat2(cos(roll), -sin(roll), sin(roll), cos(roll));
  offset.yz *= transpose(turn);
  tangent.yz *= transpose(turn);

  vec3 p = root + offset;
  // A hair comes up through the skin rather than starting on it.
  float emerged = ramp(0.0, 0.15, along);
  float widthMm = aRoot.w * (1.0 - 0.9 * along * sqrt(along)) * mix(0.1, 1.0, emerged);
  float blurMm = max(uPixelMm, 0.008 + 0.022 * along + defocusMm(vec3(root.xy, p.z)));
  vec4 colour = vec4(hairColour(tangent, along, p.xy), aTip.w * mix(0.85, 1.0, emerged));
  if (uShadow > 0.0) {
    float heightMm = max(p.z - lidShell(p.xy), 0.0) + 0.15;
    vec2 lean = 0.55 * uKeyDirection.xy / max(uKeyDirection.z, 0.5);
    p.xy -= heightMm * lean;
    tangent.xy -= tangent.z * lean;
    blurMm = max(uPixelMm, 0.16 + 0.7 * uLightSpread.x * heightMm);
    // It is darkest at the root, where it stands for the follicle too.
    widthMm = mix(1.3 * aRoot.w, widthMm, emerged);
    colour = vec4(SHADOW_COLOUR, uShadow);
  }

  // A box the hair's width, blurred by a box the blur's, is a trapezium of the same area.
  float halfWidthMm = 0.5 * (widthMm + blurMm);
  vec2 normal = vec2(-tangent.y, tangent.x) / max(length(tangent.xy), 1e-3);
  vAcross = vec2(aRibbon.y, halfWidthMm / min(widthMm, blurMm));
  vAcross.y = min(vAcross.y, 1.25);
  vColour = vec4(colour.rgb, colour.a * min(widthMm / (halfWidthMm * (2.0 - 1.0 / vAcross.y)), 1.0));
  gl_Position = project(p.xy + normal * aRibbon.y * halfWidthMm);
}
