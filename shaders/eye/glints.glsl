// Pooled tears curve too tightly to mirror a picture, and show each light as a plain spot.

// How far the normal may lean from a light's halfway vector and still glint: at least, and for its size.
const vec2 GLINT_SIZE = vec2(0.03, 0.1);
// The key's, which fades in the lids' shadow, and the lamp's.
const vec2 GLINT_BRIGHTNESS = vec2(2.0, 1.1);
const float GLINT_BLUR_MM = 0.029;
// How far a millimetre of defocus spreads it, and how much of its brightness is left by then.
const vec2 DEFOCUSED_GLINT = vec2(0.25, 0.1);

// `lean` is the normal's x and y. Where it turns fast, a lens's blur spreads the glint and dims it.
vec3 glints(vec2 lean) {
  vec2 turn = fwidth(lean) * max(GLINT_BLUR_MM / uPixelMm, 0.5);
  vec2 sharp = square(GLINT_SIZE.x + GLINT_SIZE.y * uLightSpread);
  float spread = square(DEFOCUSED_GLINT.x * vBlurMm);
  vec2 blurred = sharp + dot(turn, turn) + spread;
  vec4 miss = lean.xyxy - vec4(uKeyHalfway.xy, uLampHalfway.xy);
  vec2 off = (square(miss.xz) + square(miss.yw)) / blurred;
  vec2 shine = GLINT_BRIGHTNESS * (sharp + DEFOCUSED_GLINT.y * spread) / (blurred * (1.0 + off * (0.5 + off * off)));
  return shine.x * sqrt(max(vKey.g, 0.0)) * uKeyColour + shine.y * uLampColour;
}
