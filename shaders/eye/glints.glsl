// The tear film curves too tightly to mirror a picture, and shows each light as a point.

// How far the normal may lean from a light's halfway vector and still glint.
const float GLINT_SIZE = 0.048;
const float GLINT_BRIGHTNESS = 0.62;
// The lamp is dim but small.
const float LAMP_GLINT = 2.2;

// A core in a soft halo.
float glint(vec2 lean, vec3 halfway) {
  vec2 miss = (lean - halfway.xy) * (1.0 / GLINT_SIZE);
  float off = dot(miss, miss);
  return GLINT_BRIGHTNESS / (1.0 + off * (1.0 + off));
}

// `lean` is the normal's x and y.
vec3 glints(vec2 lean) {
  return glint(lean, uKeyHalfway) * uKeyColour + LAMP_GLINT * glint(lean, uLampHalfway) * uLampColour;
}
