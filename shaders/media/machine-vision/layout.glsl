// Where the instruments and the figures both hang.
const vec2 PANEL_DOTS = vec2(120, 44);
const float PANEL_MARGIN_UNITS = 44.0;
// A panel and its margin take no more than these shares of the canvas's width.
const vec2 WIDEST_SHARES = vec2(0.42, 0.05);
const float BAR_HEIGHT_MM = 9.3;

// A point in the panel at the top left (0) or top right (1), which is a unit square.
vec2 inPanel(float side, vec2 point) {
  float margin = min(PANEL_MARGIN_UNITS * UNIT_PX, WIDEST_SHARES.y * uCanvasPx.x);
  vec2 size = PANEL_DOTS * DOT_PX;
  size.x = min(size.x, WIDEST_SHARES.x * uCanvasPx.x);
  vec2 furthest = uCanvasPx - margin - size;
  return floor(vec2(mix(margin, furthest.x, side), furthest.y) + point * size) + 0.5;
}

// The calipers' jaws (−1 and 1) rise from the pupil to this bar above the crease.
vec2 onBar(float side) {
  return vec2(PUPIL_CENTRE.x + side * extent(uPupilEllipse).x, floor(toCanvas(vec2(BAR_HEIGHT_MM)).y) + 0.5);
}
