// The interface kit, drawn once into a sheet: a column for each part and a row for each size of tile.
// Its channels are the shares of a tile's own colour, its ink and white.
const vec3 CARD = vec3(1, 0, 0), INK = vec3(0, 1, 0), PAPER = vec3(0, 0, 1), TINT = vec3(0.6, 0.4, 0);

vec2 pen; // From −8 to 8 across a tile.
float penPx;
vec3 drawn;

void fill(float gap, vec3 paint) {
  drawn = mix(drawn, paint, inside(gap * penPx));
}

void pill(float x, float y, float halfWidth, float halfHeight, vec3 paint) {
  fill(roundedDistance(pen - vec2(x, y), vec2(halfWidth, halfHeight), min(halfWidth, halfHeight)), paint);
}

void disc(float x, float y, float radius, vec3 paint) {
  pill(x, y, radius, radius, paint);
}

// Repeats what follows in `count` rows, and returns this row's number.
float rows(float count, float pitch) {
  float row = clamp(floor(0.5 * count - pen.y / pitch), 0.0, count - 1.0);
  pen.y += (row + 0.5 - 0.5 * count) * pitch;
  return row;
}

void turn(float angle) {
  pen *= mat2(heading(angle), heading(angle + 0.5 * PI));
}

void toggle(float x, float size, bool on) {
  pill(x, 0.0, 1.7 * size, size, on ? INK : TINT);
  disc(x + (on ? 0.7 : -0.7) * size, 0.0, 0.8 * size, PAPER);
}

void avatar(float x, float y, float size) {
  vec2 at = (pen - vec2(x, y)) / size;
  disc(x, y, size, INK);
  fill(size * max(length(at) - 0.88, min(length(at - vec2(0, 0.2)) - 0.33, length(at + vec2(0, 0.9)) - 0.66)), PAPER);
}

void play(float y, float size) {
  disc(0.0, y, size, INK);
  fill(max(-pen.x - 0.27 * size, 0.5 * pen.x + 0.87 * abs(pen.y - y) - 0.27 * size), PAPER);
}

void slider(float y, float knob) {
  pill(0.0, y, 5.5, 0.3, TINT);
  pill(0.5 * knob - 2.75, y, 0.5 * knob + 2.75, 0.3, INK);
  disc(knob, y, 1.1, PAPER);
}

// From the simplest, which small tiles can hold, to whole cards.
void drawPart(int part) {
  float row;
  switch (part) {
    case 0: // Radio button.
      fill(abs(length(pen) - 4.2) - 0.5, INK);
      disc(0.0, 0.0, 2.2, INK);
      break;
    case 1: // Menu.
      rows(3.0, 3.2);
      pill(0.0, 0.0, 4.2, 0.7, INK);
      break;
    case 2: // Checkbox.
      fill(roundedDistance(pen, vec2(4.6), 1.4), INK);
      turn(0.25 * PI);
      pill(0.2, -0.9, 3.0, 0.6, PAPER);
      pill(-2.2, 0.3, 0.6, 1.8, PAPER);
      break;
    case 3: // Add button.
      disc(0.0, 0.0, 5.0, INK);
      pill(0.0, 0.0, 2.7, 0.5, PAPER);
      pill(0.0, 0.0, 0.5, 2.7, PAPER);
      break;
    case 4: // Like.
      pen = vec2(abs(pen.x), pen.y + 0.6);
      turn(0.25 * PI);
      fill(min(roundedDistance(pen, vec2(2.6), 0.3), length(pen - vec2(2.6, 0)) - 2.6), INK);
      break;
    case 5:
      toggle(0.0, 3.1, true);
      break;
    case 6:
      play(0.0, 4.8);
      break;
    case 7: // Search.
      turn(0.25 * PI);
      fill(abs(length(pen - vec2(0, 1.2)) - 2.8) - 0.45, INK);
      pill(0.0, -3.5, 0.45, 1.9, INK);
      break;
    case 8: // Progress ring.
      fill(abs(length(pen) - 4.2) - 0.7, pen.x < 0.0 && pen.y > 0.0 ? PAPER : INK);
      break;
    case 9: // Bar chart.
      pen = pen.yx;
      row = 1.4 + mod(1.7 * rows(5.0, 2.3) + 3.0, 3.7);
      pill(row - 5.0, 0.0, row, 0.7, row > 4.3 ? PAPER : INK);
      break;
    case 10: // Profile card.
      avatar(0.0, 2.0, 3.6);
      pill(0.0, -3.4, 3.8, 0.45, INK);
      pill(0.0, -5.1, 2.5, 0.35, TINT);
      break;
    case 11: // Sliders.
      slider(0.0, mod(5.0 * rows(3.0, 4.0) + 6.0, 8.5) - 4.0);
      break;
    case 12: // Settings.
      row = rows(3.0, 4.2);
      pill(-2.8, 0.0, 2.7, 0.35, TINT);
      toggle(3.4, 1.35, row != 1.0);
      break;
    case 13: // Messages.
      row = rows(3.0, 4.0);
      pill(row == 1.0 ? 1.4 : -1.4, 0.0, 4.4, 1.5, row == 1.0 ? INK : PAPER);
      pill(row == 1.0 ? 1.4 : -1.4, 0.0, 2.8, 0.25, CARD);
      break;
    case 14: // Player.
      play(1.8, 3.6);
      slider(-4.5, -1.5);
      break;
    default: // Contacts.
      rows(3.0, 4.2);
      avatar(-4.0, 0.0, 1.6);
      pill(2.0, 0.6, 3.5, 0.3, INK);
      pill(0.7, -0.7, 2.2, 0.3, TINT);
  }
}

vec4 kit(vec2 px) {
  float tilePx = CELL_PX * exp2(floor(log2(px.y / CELL_PX)));
  int part = int(px.x / tilePx);
  penPx = tilePx / 16.0;
  pen = 16.0 * fract(px / tilePx) - 8.0;
  drawn = vec3(0);
  float side = 8.0 - round(DESIGN_PX * 0.9) / penPx;
  fill(roundedDistance(pen, vec2(side), min(3.0, 7.0 * DESIGN_PX / penPx)), CARD);
  if (tilePx > CELL_PX) drawPart(part);
  // The finest tiles have room only for a dot.
  else disc(0.0, 0.0, float(part) - 2.0, INK);
  return vec4(drawn, 1);
}
