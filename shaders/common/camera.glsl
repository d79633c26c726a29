// A camera's curve: a toe that deepens the shadows, a straight middle, and a shoulder that rolls to white.
const vec2 TOE = vec2(0.018, 0.15);
const float GAIN = 1.76;
const float SHOULDER = 0.42;
const float WHITE = 1.08;

// From linear light to the display, by a square-root fit to the sRGB curve above its linear foot.
vec3 develop(vec3 light) {
  vec3 toed = GAIN * light * (light + TOE.x) / (light + TOE.y);
  vec3 excess = max(toed - SHOULDER, 0.0);
  vec3 rolled = clamp(toed, 0.0, SHOULDER) + excess / (1.0 + excess / (WHITE - SHOULDER));
  return min(12.92 * rolled, 1.13005 * sqrt(max(rolled - 0.00228, 0.0009)) - 0.13448 * rolled + 0.005719);
}
