// The upper lid's own skin, most of which is seen only while the eye is shut.
// Like every feature of the bake, each has a height and a hollowness.

const vec2 LID_WRINKLE = vec2(-0.038, 0.16);
const vec2 DEEP_PLEAT = vec2(0.28, 0.08);
const vec2 FINE_PLEAT = vec2(0.072, 0.09);
const vec2 BROAD_RIDGE = vec2(0.004, -0.01);
const vec2 FINE_RIDGE = vec2(0.009, -0.05);
const vec2 FOLLICLE = vec2(0.044, -0.4);
const mat2 FOLLICLE_GRID = mat2(2.7, 0.4, -0.3, 1.7);

// About where the lids meet.
float seamHeight(float x) {
  return -4.35 + square(x - 1.0) / (x < 1.0 ? 78.0 : 36.0);
}

// 0 on the seam, and 1 on the crease.
float upLid(vec2 p) {
  float seam = seamHeight(p.x);
  return (p.y - seam) / smoothMax(creaseHeight(p.x) - seam, 2.0, 2.0);
}

// Along the lid's rim, the lashes' follicles raise pale mounds.
vec2 follicles(vec2 p, vec2 warp) {
  float aboveMm = p.y - seamHeight(p.x);
  float mounds = (bell(cells(FOLLICLE_GRID * p + 0.35 * warp).x, 0.42) - 0.4) * (1.0 + 0.7 * warp.x);
  return FOLLICLE * mounds * bell(aboveMm - 0.45, 0.55) * ramp(0.0, 0.25, aboveMm) * falloff(8.0, 13.0, abs(p.x - 0.5));
}

float onUpperLid(vec2 p) {
  float up = upLid(p);
  return ramp(-0.03, 0.03, up) * falloff(0.92, 1.02, up) * falloff(8.0, 15.0, abs(p.x + 0.5));
}

// Rounded ridges, which fork and rejoin, between sharp grooves. They average about 0.
float ridges(vec2 p) {
  return 0.3 - square(saturate(1.0 - 1.5 * abs(noise(p))));
}

// A pleat to each unit of y. The groove between two deepens and dies away by itself, and lies in the upper one's shade.
vec2 pleats(vec2 p) {
  p.y += 0.5 * noise(p * vec2(0.9, 0.6));
  float depth = saturate(0.65 + 0.6 * noise(p.x + 17.3 * floor(p.y)));
  float across = 2.0 * fract(p.y) - 1.0;
  float groove = square(saturate(1.1 - 1.1 * length(vec2(across, 0.12))));
  return vec2(0.2 - depth * groove, depth * (groove + bell(across + 0.2, 0.4)) - 0.35);
}

// The skin that is stowed under the crease is crumpled into pleats, each of which carries finer ones.
// They arch like the crease above, sag like the seam below, and turn down toward the outer corner.
vec2 crepe(vec2 p, vec2 warp, float patches) {
  float up = upLid(p);
  vec2 at = vec2(p.x, mix(p.y + 0.018 * p.x * p.x + 0.08 * square(max(p.x - 6.0, 0.0)), 12.0 * up, 0.8)) + 0.1 * warp + 0.12 * patches;
  float stowed = ramp(0.4, 0.7, up) * (0.25 + 0.75 * bell(p.x, 8.0));
  vec2 deep = stowed * pleats(at * vec2(0.14, 0.42) + 2.3);
  vec2 fine = (0.4 + 0.75 * stowed + 0.002 * p.x * p.x) * pleats(at * vec2(0.7, 1.6) + vec2(0.0, 0.5 * deep.x));
  // Two families of wrinkles cross them at a shallow angle.
  float lines = furrows(0.7 * at.x, 2.7 * at.y + 0.6 * at.x) + furrows(0.8 * at.x + 9.0, 2.4 * at.y - 0.7 * at.x);
  return LID_WRINKLE * (0.62 + 0.3 * stowed) * lines + DEEP_PLEAT * deep + FINE_PLEAT * fine +
    BROAD_RIDGE * ridges(at * vec2(0.4, 0.9) + 0.2 * warp) + FINE_RIDGE * ridges(at * vec2(1.5, 4.2) + 9.0);
}
