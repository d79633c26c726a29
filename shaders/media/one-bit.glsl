// 1981. Every cell is ink or paper: tones by ordered dither, edges as solid line.
const vec3 INK = vec3(20, 22, 26) / 255.0;
const vec3 PAPER = vec3(233, 236, 228) / 255.0;
const float SHARPENING = 0.9;
const float IRIS_LIFT = 0.32;
// A cell this much darker than its neighbours is part of a line.
const float INK_CONTRAST = 0.915;
// On the skin it must be this much darker than its surroundings too.
const float LINE_SHARE = 0.86;
const float NOISE_FLOOR = 0.005;
const float PORE_DEPTH = 0.03, LINE_DEPTH = 0.1;
// What counts as paper: a little above the skin round about, and a fixed level on the globe.
const float SKIN_HEADROOM = 0.145, GLOBE_WHITE = 0.64;
const float FILL_SECONDS = 1.3;
const float ARROW_SCALE = 1.5;
const float ANTS = 48.0;

// Bayer's 4×4 matrix: the bits of x xor y and of y, interleaved and reversed.
float bayer(ivec2 at) {
  int crossed = at.x ^ at.y;
  return (float(8 * (crossed & 1) + 4 * (at.y & 1) + (crossed & 2) + (at.y >> 1 & 1)) + 0.5) / 16.0;
}

vec4 bit(bool lit) {
  return vec4(lit ? PAPER : INK, 1);
}

// Each tone is judged partly against its surroundings, so that shaded skin keeps its drawing. Pores
// are smoothed away, or they would break up the patterns.
bool lit(vec2 px) {
  mat2x4 seen = withNeighbours(px, 2.0 * CELL_PX);
  float plain = luma(seen[0].rgb);
  float surroundings = luma(textureLod(uSurroundings, px * uSurroundingsUv, 0.0).rgb);
  vec4 sharp = sharpened(seen, SHARPENING);
  float globe = sharp.a;
  bool edge = luma(sharp.rgb) < INK_CONTRAST * plain - NOISE_FLOOR && plain < LINE_SHARE * surroundings + globe;

  sharp.rgb = mix(vec3(surroundings), sharp.rgb, max(globe, smoothstep(PORE_DEPTH, LINE_DEPTH, surroundings - plain)));
  float tone = luma(exposed(sharp, px, IRIS_LIFT)) / mix(surroundings + SKIN_HEADROOM, GLOBE_WHITE, globe);
  // The drawing arrives as bare ink, and the patterns then fill in, the darkest first.
  float filled = smoothstep(0.2, FILL_SECONDS, uArrival);
  return smoothstep(0.14, mix(0.45, 0.97, filled), tone) > bayer(texel) && !edge;
}

vec4 bitmap(vec2 px) {
  return bit(lit(px));
}

// A selection ring crawls round the limbus on hover, and a press inverts what it holds.
Quad selection(int index) {
  return when(uHover + uPress > 0.5, irisBox(0));
}

vec4 select(vec2 px) {
  float outside = ellipseDistance(uLimbusEllipse, px) / CELL_PX + 4.0;
  bool ring = abs(outside) < 1.0;
  vec2 place = inEllipse(uLimbusEllipse, px) + 1e-5;
  bool ant = fract(atan(place.y, place.x) * ANTS / TAU + uSeconds * (1.0 - uCalm)) < 0.5;
  return bit(ring ? ant : !lit(px)) * step(0.5, signCover(px)) * float(ring || outside < 0.0 && uPress > 0.5);
}

// The arrow, 12 by 21 units from its tip, waits on the iris and steps up to the pupil on hover.
Quad arrowBox(int index) {
  vec2 tip = onEllipse(uPupilEllipse, vec2(0.7, -0.7) * (0.8 - 0.8 * uHover));
  return box(snapped(tip) + CELL_PX * ARROW_SCALE * vec2(8, -12), CELL_PX * ARROW_SCALE * vec2(14, 16));
}

vec4 arrow(vec2 px) {
  vec2 at = (local / (CELL_PX * ARROW_SCALE) - vec2(-8, 12)) * vec2(1, -1);
  float head = max(max(-at.x, at.x - at.y), at.y + 0.4 * at.x - 17.0);
  float stem = max(abs(at.x - 0.45 * at.y) - 1.7, abs(at.y - 15.0) - 6.0);
  float outside = min(head, stem);
  return bit(outside > 0.0 && outside < 1.9) * step(outside, 3.0) * step(0.5, signCover(px));
}
