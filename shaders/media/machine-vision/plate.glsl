// The camera's black and white picture.
const float EDGE_EXPOSURE = 0.44;
const float CENTRE_BOOST = 0.74;
const float BURN_RATE = 1.9;
// The Hill curve's ceiling, and the squared tone that reaches half of it.
const vec2 HILL = vec2(1.36, 0.42);
const float INFRARED_GAIN = 2.04;
const float PUPIL_RED = 0.05;

// Burns the edges in, then prints through a Hill curve: a toe for the lashes, and a long shoulder
// that keeps the white's vessels.
vec4 printed(vec4 seen, float lift, vec2 px) {
  float grey = luma(seen.rgb) * mix(uSkinGain, 1.0, seen.a) + lift;
  // The burn and the curve share one division.
  float burn = 1.0 + BURN_RATE * square(offCentre(px));
  grey = square(grey * (EDGE_EXPOSURE * burn + CENTRE_BOOST));
  return vec4(vec3(HILL.x * (1.0 - uFall) * grey / (HILL.y * burn * burn + grey)), 1);
}

// Filtering is dear on a software renderer, and needed only when the scene is traced coarsely.
vec4 sensed(vec2 px) {
  vec4 seen;
  if (TRACED_PX > 1.0) seen = scene(px);
  else seen = texelFetch(uScene, texel, 0);
  return seen;
}

vec4 plate(vec2 px) {
  return printed(sensed(px), 0.0, px);
}

// Melanin is nearly clear in the infrared, so the iris opens up by its red. Reflections, which give
// themselves away by their blue, stay as they are, as does the pupil.
vec4 infrared(vec2 px) {
  vec4 seen = sensed(px);
  float iris = seen.a * falloff(0.84, 0.98, length(inEllipse(uLimbusEllipse, px)));
  float unreflecting = square(square(saturate(1.0 - 1.3 * seen.b)));
  float red = max(seen.r - PUPIL_RED, 0.0) / (1.0 + seen.r);
  return printed(seen, INFRARED_GAIN * iris * unreflecting * red, px);
}
