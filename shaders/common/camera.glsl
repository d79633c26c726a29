// Light is linear up to here, and rolls off to white above.
const float SHOULDER = 0.5;

// From linear light to the display's sRGB, by a square-root fit to its curve.
vec3 develop(vec3 light) {
  vec3 excess = max(light - SHOULDER, 0.0);
  vec3 rolled = clamp(light, 0.0, SHOULDER) + excess / (1.0 + excess / (1.08 - SHOULDER));
  return min(12.92 * rolled, 1.13005 * sqrt(abs(rolled - 0.00228)) - 0.13448 * rolled + 0.005719);
}
