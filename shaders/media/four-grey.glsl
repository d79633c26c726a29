// 1991. Two bits a cell: black, dark grey, light grey and white, in cells fine enough for fibres.
const float GREY_STEPS = 3.0;
const float SHARPENING = 1.1;
const float IRIS_LIFT = 0.34;
const float DITHER = 0.9;
const float PLANE_SECONDS = 1.2;
const float BAR_CELLS = 23.0;
const int TITLE[] = "EYE.TIFF";
const int LINK[] = "OPEN";

// The picture arrives as its high bit plane, and the low plane is drawn down over it.
vec4 greys(vec2 px) {
  float tone = luma(exposed(sharpened(px, 2.0 * CELL_PX, SHARPENING), px, IRIS_LIFT));
  tone = mix(tone, smoothstep(0.04, 0.8, tone), 0.7);
  int level = int(GREY_STEPS * quantised(tone, GREY_STEPS, scatter(texel), DITHER) + 0.5);
  return vec4(vec3(sweeps(px, PLANE_SECONDS) > 0 ? level : level & 2) / GREY_STEPS, 1);
}

Quad titleBarBox(int index) {
  float topPx = snapped(uCanvasPx).y + round(BAR_CELLS * (1.0 - SIGN_LEFT)) * CELL_PX;
  return box(vec2(0.5 * uCanvasPx.x, topPx - 0.5 * BAR_CELLS * CELL_PX), 0.5 * vec2(uCanvasPx.x, BAR_CELLS * CELL_PX));
}

// Lit from the top left: the look that four greys were chosen for.
float bevelled(vec2 at, vec2 halfSize, float face) {
  vec2 edge = step(halfSize - 1.0, abs(at)) * sign(at);
  return edge.y < 0.0 || edge.x > 0.0 ? 1.0 : edge != vec2(0) ? 3.0 - float(face == 0.0) : face;
}

// The key window's black bar, between its buttons to shrink and to close.
vec4 titleBar(vec2 px) {
  vec2 at = local / CELL_PX;
  vec2 halfSize = quad.halfSize / CELL_PX;
  vec2 button = vec2(floor(at.x - (at.x > 0.0 ? 1.0 : -1.0) * (halfSize.x - 12.0)), at.y);
  vec2 mark = abs(button);
  float fromMiddle = max(mark.x, mark.y);
  bool onCross = abs(mark.x - mark.y) < 0.5, onWindow = fromMiddle > 3.5 || button.y > 1.5;
  bool inked = fromMiddle < 4.5 && (at.x > 0.0 ? onCross : onWindow);
  float level = fromMiddle < 7.5 ? bevelled(button, vec2(7.5), 2.0) : bevelled(at, halfSize, 0.0);
  return vec4(vec3(inked ? 0.0 : level / GREY_STEPS), 1);
}

Quad title(int index) {
  return word(TITLE[index], index, TITLE.length(), titleBarBox(0).centre, CELL_PX);
}

float dotPx() {
  return CELL_PX * max(round(0.125 * uFacePxPerMm / CELL_PX), 1.0);
}

Quad linkBox(int index) {
  return box(snapped(onEllipse(uPupilEllipse, vec2(0, -1))) - dotPx() * vec2(0.5, 9.5), dotPx() * vec2(14.5, 7.5));
}

// The underline. Hovering sets the link on black, and a press on white.
vec4 underline(vec2 px) {
  float offLine = boxDistance(local / dotPx() + vec2(0, 4), vec2(11.5, 0.5));
  float white = abs(step(offLine, 0.0) - round(uPress));
  return vec4(vec3(white), 1) * step(0.5, signCover(px)) * max(step(offLine, 0.6), round(max(uHover, uPress)));
}

Quad link(int index) {
  Quad letter = word(LINK[index], index, LINK.length(), linkBox(0).centre + vec2(0, dotPx()), dotPx());
  letter.colour.rgb -= round(uPress);
  return letter;
}
