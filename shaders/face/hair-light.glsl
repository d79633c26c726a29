// A hair's colour and shine.

// 0 is the lightest skin and 1 the deepest.
uniform float uSkinDepth;

const vec3 DARK_HAIR = vec3(0.007, 0.003, 0.0022);
const vec3 PALE_HAIR = vec3(0.5, 0.2, 0.1);
// Just under the skin, a root shows through dimly.
const vec3 BURIED_HAIR = vec3(0.035, 0.011, 0.007);
// Toward its tip a hair is thin enough to let the light through.
const vec3 THIN_HAIR = vec3(0.06, 0.02, 0.009);
// What the darkest and the palest tint multiply the skin by.
const vec3 PIT_TINT = vec3(0.5, 0.3, 0.2);
const vec3 DOWN_TINT = vec3(1.5, 1.9, 2.15);
// Deeper skin has darker hair.
const float ON_DEEPEST_SKIN = 0.15;
const float LEAST_GLOSS = 0.15;
// The roots lie in one another's shade.
const float ROOT_SHADE = 0.45;
// The cosine, to the halfway vector, at which a hair shines: its cuticle's scales tilt the highlight.
const float SHINE_COSINE = 0.4;
// Oil lies on a hair in about this many patches.
const float OIL_PATCHES = 7.0;
// On a hair narrower than this, the shine would break into dots.
const float FINEST_SHINE_PX = 3.0;
// Shut, the upper lashes show their lit backs, with a wider shine that they all share.
const float SHUT_GLOSS = 0.24;
const float SHUT_SHINE_SPREAD = 0.3;

float darkening() {
  return mix(1.0, ON_DEEPEST_SKIN, uSkinDepth);
}

vec3 hairColour(float along, float emerged, vec2 position) {
  if (uTinting > 0.0) return mix(PIT_TINT, DOWN_TINT, aBend.w);
  // Some shut lashes are browner, as they lie in the light.
  float browned = square(shut()) * (0.3 + 1.8 * along) * square(fract(17.0 * quirk()));
  vec3 shaft = mix(DARK_HAIR, THIN_HAIR, square(along * along) + browned);
  vec3 albedo = mix(mix(BURIED_HAIR, shaft, emerged), PALE_HAIR, aBend.w * mix(ROOT_SHADE, 1.0, along));
  albedo *= darkening();
  return develop(albedo * (uKeyColour + uLampColour + uRoomColour) * lightPool(position));
}

// Kajiya and Kay (1989): a fibre shines on a cone about itself. Some hairs are glossier than others.
float sheen(Strand strand, float along) {
  float onCone = bell(dot(strand.tangent, uKeyHalfway) - SHINE_COSINE, 0.3 + SHUT_SHINE_SPREAD * shut());
  float resolved = min(strand.widthMm / max(strand.blurMm, FINEST_SHINE_PX * uPixelMm), 1.0);
  float gloss = mix(LEAST_GLOSS + SHUT_GLOSS * square(shut()), 1.0, square(quirk())) * darkening();
  float light = uKeyColour.g * lightPool(strand.position.xy) * mix(ROOT_SHADE, 1.0, ramp(0.0, 0.4, along));
  float oiled = 0.75 + noise(OIL_PATCHES * along + 50.0 * aRoot.x);
  return gloss * light * onCone * resolved * max(oiled, 0.0);
}
