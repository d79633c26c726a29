// 1991. Two bits a cell: black, dark grey, light grey and white, in cells fine enough for fibres.
const float GREY_STEPS = 3.0;
const float PLANE_SECONDS = 0.5;
const int LINK[] = "OPEN";

// The picture arrives one bit plane at a time, the high bit first.
vec4 greys(vec2 px) {
  float tone = luma(exposed(sharpened(px, CELL_PX, 0.9), px, 2.6));
  tone = mix(tone, smoothstep(0.03, 0.8, tone), 0.8);
  int level = int(GREY_STEPS * quantised(vec3(tone), GREY_STEPS, scatter(texel), 0.7).r + 0.5);
  int planes = sweeps(px, PLANE_SECONDS);
  return vec4(vec3(planes > 1 ? level : planes > 0 ? level & 2 : 1) / GREY_STEPS, 1);
}

float dotPx() {
  return CELL_PX * 2.0;
}

vec2 baseline() {
  return snapped(onEllipse(uPupilEllipse, vec2(0, -1)) - vec2(0, 11.0 * dotPx()));
}

// The underline thickens on hover, and a press raises it into a selection behind the word.
Quad underline(int index) {
  float heightPx = dotPx() * (1.0 + round(10.0 * uPress));
  return box(baseline() + vec2(0, 0.5 * heightPx - 2.0 * dotPx()), vec2(13.0 * dotPx(), 0.5 * heightPx));
}

vec4 rule(vec2 px) {
  return vec4(step(0.5, signCover(px)));
}

Quad link(int index) {
  Quad letter = glyph(LINK[index], baseline() + vec2(GLYPH_ADVANCE * float(index) - 11.5, 0) * dotPx(), dotPx());
  letter.colour.rgb *= 1.0 - round(uPress);
  return when(uHover > 0.5, letter);
}
