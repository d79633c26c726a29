// The tracker's figures. In the text, `s` is the sign and `a` to `d` are the tens down to the hundredths.
const int COLUMNS = 15;
const int TEXT[] =
  "b.cd           "
  "MM             "
  "LIDS   ab.c MM "
  "PITCH sab.c DEG"
  "YAW   sab.c DEG"
  "LOCKED         "
  "SEARCHING      "
  "PUPIL  LAST 6 S";
const int DIAMETER_ROW = 0;
const int LIDS_ROW = 2;
const int LOCKED_ROW = 5;
const int SEARCHING_ROW = 6;
const int TRACE_ROW = 7;
const int PLUS = 43;
const int MINUS = 45;
const int LETTER_A = 97;
const int LETTER_S = 115;

// Lengths are measured off the lines that are drawn.
float figure(int row) {
  vec2 lengthsPx = vec2((onBar(1.0) - onBar(-1.0)).x, (onLid(0, 0.5) - onLid(1, 0.5)).y);
  return vec4(lengthsPx / uFacePxPerMm, uGazeDeg.yx)[clamp(row - 1, 0, 3)];
}

int filledIn(int code, int row) {
  float value = figure(row);
  float halfStep = row == DIAMETER_ROW ? 0.005 : 0.05;
  if (code == LETTER_S) return value < -halfStep ? MINUS : PLUS;
  return digit(abs(value) + halfStep, 1 + LETTER_A - code);
}

vec2 rowCorner(int row) {
  if (row < LIDS_ROW) return onBar(0.0) + vec2(50 * row - 30, 10) * DOT_PX;
  return inPanel(float(row == TRACE_ROW), vec2(0, row < LOCKED_ROW ? 0.26 * float(row - LIDS_ROW) : 0.86));
}

Quad readout(int index) {
  int row = index / COLUMNS, code = TEXT[index];
  bool locked = TRACKING * LOCK > 0.9;
  if (code >= LETTER_A) code = locked ? filledIn(code, row) : MINUS;

  // Dots fall on the centres of pixels, so that the strokes are sharp.
  float dotPx = DOT_PX * (row == DIAMETER_ROW ? 2.0 : 1.0);
  vec2 offsetDots = vec2(index % COLUMNS, 0) * GLYPH_ADVANCE - 0.5;
  Quad letter = glyph(code, floor(rowCorner(row)) + 0.5 + offsetDots * dotPx, dotPx);
  letter.colour = SIGN_LEFT * (row < LIDS_ROW ? WHITE * TRACKING * LOCK : row == LOCKED_ROW ? SIGNAL : 0.7 * WHITE);
  return when(row != (locked ? SEARCHING_ROW : LOCKED_ROW), letter);
}
