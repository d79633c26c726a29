// The traced frame as a modern camera delivers it: with an unsharp mask, and its sensor's noise.

const float LOCAL_CONTRAST = 0.7;
const float HALO_PER_TONE = 1.9;
const float WHITE_LIGHTENING = 0.32;
const float SHADOW_FLOOR = 0.04;
// Nothing is crushed to black: a crease keeps its red, and the white its shape under the lid.
const vec3 DEEPEST_GAIN = vec3(0.66, 0.44, 0.4);
const float DEEPEST_ON_GLOBE = 0.62;
const float NEIGHBOURHOOD_PX = 90.0;
const int NEIGHBOURS = 64;
const float SENSOR_NOISE = 0.03;

vec4 neighbourhood(vec2 px) {
  return discMean(px, NEIGHBOURHOOD_PX * DESIGN_PX, NEIGHBOURS);
}

// Each colour has its own, and demosaicing spreads it into the neighbouring pixels.
vec3 sensorNoise(vec2 px) {
  vec3 sum = vec3(0.0);
  for (int at = 0; at < 9; at++) {
    vec2 away = vec2(at % 3, at / 3) - 1.0;
    sum += (hash(ivec3(px + away, 1)) - 0.5) * exp2(-1.5 * dot(away, away));
  }
  return SENSOR_NOISE * sum;
}

// It spares the limbus, which it would outline, and the pupil, which it would turn pure black.
vec4 clean(vec2 px) {
  vec4 seen = scene(px);
  float limbus = falloff(0.18, 0.4, abs(length(inEllipse(uLimbusEllipse, px)) - 1.02));
  float pupil = falloff(1.1, 1.6, length(inEllipse(uPupilEllipse, px)));
  float strength = LOCAL_CONTRAST * (1.0 - seen.a * max(limbus, pupil));
  float tone = luma(seen.rgb), around = luma(showSmooth(px).rgb);
  float detail = tone - around;
  // It lightens less than it darkens: in the dark, where a pale halo shows, in highlights, and on the white.
  float lightening = min(HALO_PER_TONE * around, mix(1.0, WHITE_LIGHTENING, seen.a)) * falloff(0.8, 1.2, tone);
  detail = min(detail, detail * lightening);
  // Scaling keeps each pixel's hue and saturation. Sharpened by channel, every furrow looks sore.
  float gain = 1.0 + strength * detail / (tone + SHADOW_FLOOR);
  return vec4(seen.rgb * max(vec3(gain), mix(DEEPEST_GAIN, vec3(DEEPEST_ON_GLOBE), seen.a)) + sensorNoise(px), 1.0);
}
