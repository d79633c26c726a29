// The map of the surroundings holds the square root of mirrored light, up to this much.
const float BRIGHTEST_REFLECTION = 1.6;
const float STEEPEST_LEAN = 0.85;

uniform sampler2D uMirrorMap;

// The light that the tear film mirrors where its normal has this x and y, from this mip level.
vec3 mirroredLight(vec2 lean, float level) {
  vec3 stored = textureLod(uMirrorMap, 0.5 + lean * (0.5 / STEEPEST_LEAN), level).rgb;
  return BRIGHTEST_REFLECTION * stored * stored;
}
