// 1981. Every cell is ink or paper: tones by ordered dither, edges as solid line.
const vec3 INK = vec3(20, 22, 26) / 255.0;
const vec3 PAPER = vec3(233, 236, 228) / 255.0;
const float REPAINT_SECONDS = 0.7;
const float REPAINT_BAND_CELLS = 16.0;

// Bayer's 8×8 matrix: the bits of x xor y and of y, interleaved and reversed.
float bayer(ivec2 at) {
  int rank = 0;
  for (int bit = 0; bit < 3; bit++) rank = rank << 2 | ((at.x ^ at.y) >> bit & 1) << 1 | at.y >> bit & 1;
  return (float(rank) + 0.5) / 64.0;
}

vec4 bit(bool lit) {
  return vec4(lit ? PAPER : INK, 1);
}

bool lit(vec2 px) {
  float plain = luma(sceneTexel(px).rgb);
  vec4 sharp = sharpened(px, CELL_PX, 1.6);
  float tone = smoothstep(0.06, 0.66, luma(exposed(sharp, px, 3.0)));
  bool edge = luma(sharp.rgb) < 0.72 * plain - 0.01;
  return tone > bayer(texel) && !edge;
}

// The window is repainted in bands over the desktop's grey.
vec4 bitmap(vec2 px) {
  float bandPx = REPAINT_BAND_CELLS * CELL_PX;
  bool painted = sweeps(ceil(px / bandPx) * bandPx, REPAINT_SECONDS) > 0;
  return bit(painted ? lit(px) : bayer(texel) < 0.5);
}

// A selection ring crawls round the limbus on hover, and a press inverts what it holds.
Quad selection(int index) {
  return when(uHover + uPress > 0.5, irisBox(0));
}

vec4 select(vec2 px) {
  float outside = ellipseDistance(uLimbusEllipse, px) / CELL_PX + 4.0;
  bool ring = abs(outside) < 1.0;
  bool ant = (texel.x + texel.y + int(uSeconds * 8.0) & 7) < 4;
  return bit(ring ? ant : !lit(px)) * step(0.5, signCover(px)) * float(ring || outside < 0.0 && uPress > 0.5);
}

// The arrow waits on the iris and steps up to the pupil on hover.
Quad arrowBox(int index) {
  vec2 tip = onEllipse(uPupilEllipse, vec2(0.7, -0.7) * (1.1 - uHover));
  return box(snapped(tip) + CELL_PX * vec2(8, -12), CELL_PX * vec2(14, 16));
}

vec4 arrow(vec2 px) {
  vec2 at = (local / CELL_PX - vec2(-8, 12)) * vec2(1, -1);
  float head = max(max(-at.x, at.x - at.y), min(at.y - 14.0, at.x + at.y - 19.0));
  float stem = max(abs(at.x - 0.5 * at.y + 1.0) - 1.7, abs(at.y - 16.0) - 6.0);
  float outside = min(head, stem);
  return bit(outside > 0.0 && outside < 2.0) * step(outside, 3.0) * step(0.5, signCover(px));
}
