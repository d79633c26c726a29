// The map of the surroundings holds the square root of mirrored light, up to this much.
const float BRIGHTEST_REFLECTION = 1.6;
const float STEEPEST_LEAN = 0.85;

// The light that the tear film mirrors where its normal has this x and y.
vec3 mirroredLight(sampler2D map, vec2 lean) {
  vec3 stored = textureLod(map, 0.5 + lean * (0.5 / STEEPEST_LEAN), 0.0).rgb;
  return BRIGHTEST_REFLECTION * stored * stored;
}
