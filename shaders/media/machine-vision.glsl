// 2026. An eye tracker's view: a near-infrared plate under the fits and figures taken from it.
const vec4 SIGNAL = vec4(0.78, 1, 0.24, 1), WHITE = vec4(1);

// Instruments shrink with the eye only as far as they stay legible.
#define UNIT_PX max(DESIGN_PX, 0.7 * CSS_PX)
#define DOT_PX max(round(1.7 * UNIT_PX), 1.0)
#define LOCK smoothstep(0.1, 1.1, uArrival)
// A lid over the pupil leaves nothing to fit.
#define TRACKING falloff(0.15, 0.35, uBlink)

// Burns the edges in, then prints through a Hill curve: a toe for the lashes, and a long shoulder
// that keeps the white's vessels.
vec4 printed(vec4 seen, float lift, vec2 px) {
  float grey = luma(seen.rgb) * mix(uSkinGain, 1.0, seen.a) + lift;
  grey = square(grey * (0.44 + 0.74 / (1.0 + 1.9 * square(offCentre(px)))));
  return vec4(vec3(1.36 * (1.0 - uFall) * grey / (0.42 + grey)), 1);
}

vec4 plate(vec2 px) {
  return printed(scene(px), 0.0, px);
}

// Melanin is nearly clear in the infrared, so the iris opens up by its red. Reflections, which give
// themselves away by their blue, stay as they are, as does the pupil.
vec4 infrared(vec2 px) {
  vec4 seen = scene(px);
  float iris = seen.a * falloff(0.84, 0.98, length(inEllipse(uLimbusEllipse, px)));
  return printed(seen, iris * 2.55 * max(seen.r - 0.05, 0.0) * square(square(saturate(1.0 - 1.3 * seen.b))) / (1.0 + seen.r), px);
}

// A point in the panel at the top left (0) or top right (1), which is a unit square.
vec2 inPanel(float side, vec2 point) {
  float margin = min(44.0 * UNIT_PX, 0.05 * uCanvasPx.x);
  vec2 size = vec2(min(120.0 * DOT_PX, 0.42 * uCanvasPx.x), 44.0 * DOT_PX);
  return floor(mix(vec2(margin, 0), vec2(uCanvasPx.x - margin - size.x, 0), side) + vec2(0, uCanvasPx.y - margin - size.y) + point * size) + 0.5;
}

// The trace scales itself to its lowest and highest diameters. Age −1 is now.
vec2 onTrace(int age) {
  float low = uOpeningMm, high = low;
  for (int past = 0; past < HISTORY_LENGTH; past++) {
    low = min(low, uPupilHistoryMm[past]);
    high = max(high, uPupilHistoryMm[past]);
  }
  float share = ((age < 0 ? uOpeningMm : uPupilHistoryMm[max(age, 0)]) - 0.5 * (low + high)) / max(high - low, 0.5);
  float ago = saturate((float(age) + uHistoryPhase) / float(HISTORY_LENGTH - 1));
  return mix(inPanel(1.0, vec2(1, 0.42)), inPanel(1.0, vec2(0, 0.42)), ago) + vec2(0, 24.0 * DOT_PX * share);
}

// The calipers' jaws (−1 and 1) rise from the pupil to this bar above the crease.
vec2 onBar(float side) {
  return vec2(PUPIL_CENTRE.x + side * extent(uPupilEllipse).x, floor(toCanvas(vec2(9.3)).y) + 0.5);
}

vec2 onMargin(float angle) {
  return onEllipse(uPupilEllipse, heading(angle) * (1.0 + dot(PUPIL_HARMONICS, sin(vec3(2, 3, 5) * angle))));
}

// The sign: four arcs that spin in from the limbus, close up on hover and meet on a press.
vec2 onSign(int arc, float along) {
  float searching = square(1.0 - LOCK), breath = 0.04 * sin(PI * uSeconds) * (1.0 - uCalm);
  vec2 outward = heading(PI * (0.5 * float(arc) + 0.25 + searching + (along - 0.5) * mix(0.12 + 0.24 * uHover, 0.5, uPress)));
  return onEllipse(uPupilEllipse, outward) + outward * uFacePxPerMm * (0.7 + 3.0 * searching - 0.25 * uHover - 0.15 * uPress + breath);
}

// Every line, in runs of HISTORY_LENGTH pieces. Those of the first four runs lie on the globe.
Quad instrument(int index) {
  int run = index / HISTORY_LENGTH, piece = index % HISTORY_LENGTH;
  float pitch = 1.0 / float(HISTORY_LENGTH), along = float(piece) * pitch, side = float(piece % 2 * 2 - 1);
  float weight = 1.0, live = TRACKING * step(along + 0.001, LOCK);
  vec2 from, to, outward = heading(TAU * along), up = vec2(0, UNIT_PX);
  vec4 colour = SIGNAL;
  if (run == 0) { // The limbus's protractor.
    from = onEllipse(uLimbusEllipse, outward);
    to = onEllipse(uLimbusEllipse, outward * (piece % 8 == 0 ? 0.94 : 0.975));
    colour = 0.7 * WHITE;
  } else if (run == 1) {
    from = onEllipse(uLimbusEllipse, outward);
    to = onEllipse(uLimbusEllipse, heading(TAU * (along + pitch)));
  } else if (run == 2) {
    from = onMargin(TAU * along);
    to = onMargin(TAU * (along + pitch));
  } else if (run == 3) {
    from = onSign(piece / 16, fract(4.0 * along));
    to = onSign(piece / 16, fract(4.0 * along) + 4.0 * pitch);
    weight = 2.0 + 1.5 * uHover + 2.0 * uPress;
    live = TRACKING;
  } else if (run < 6) { // The lids' curves.
    from = onLid(run - 4, along);
    to = onLid(run - 4, along + pitch);
    colour = 0.55 * WHITE;
  } else if (run == 6) { // The limbus's fit runs on under the lids as dots.
    from = to = onEllipse(uLimbusEllipse, outward);
    weight = 1.8;
  } else if (run == 7) {
    from = onTrace(piece - 1);
    to = onTrace(piece);
    weight = 1.3;
    live = 1.0;
  } else if (run == 8) { // The trace's time axis, with a long tick each second.
    from = inPanel(1.0, vec2(1.0 - along / (1.0 - pitch), 0));
    to = from + up * (piece % 10 == 0 ? 6.0 : 1.0);
    colour = WHITE;
    live = 0.5;
  } else if (piece < 16) { // Landmarks on the lids.
    from = to = onLid(piece % 2, acos(1.0 - float((piece + 1) / 2) / 4.0) / PI);
    colour = WHITE;
    weight = 4.2;
  } else if (piece < 24) { // The glint's corners.
    vec2 corner = vec2(side, (piece & 2) - 1);
    from = onEllipse(uGlintEllipse, 1.25 * corner);
    to = onEllipse(uGlintEllipse, corner * (piece < 20 ? vec2(0.9, 1.25) : vec2(1.25, 0.85)));
    colour = WHITE;
  } else if (piece < 26) { // The calipers.
    to = onBar(side) + 6.0 * up;
    from = vec2(to.x, PUPIL_CENTRE.y);
    colour = 0.3 * WHITE;
  } else if (piece < 28) { // The pupil's centre.
    from = PUPIL_CENTRE + 6.0 * DESIGN_PX * heading(PI * (0.25 + 0.25 * side));
    to = 2.0 * PUPIL_CENTRE - from;
  } else if (piece == 28) {
    from = onBar(-1.0);
    to = onBar(1.0);
  } else if (piece == 29) { // A dark label, so that the diameter reads on any skin.
    from = onBar(0.0) + vec2(-28, 17) * DOT_PX;
    to = from + vec2(56, 0) * DOT_PX;
    weight = 23.0 * DOT_PX / UNIT_PX;
    colour = vec4(0, 0, 0, 0.5);
  } else {
    from = to = onTrace(-1);
    weight = 5.0;
  }
  // On Enter only the limbus stays, as the ring that the view falls through.
  Quad mark = line(from, to, weight * max(0.55 * UNIT_PX, 0.5), colour * live * (run < 2 ? 1.0 - uFall : SIGN_LEFT));
  mark.data.zw = vec2(run < 4, run == 2);
  return mark;
}

// Lids and lashes hide the lines on the globe, and the pupil's fit darkens where it crosses the glint.
vec4 etched(vec2 px) {
  vec4 seen = sceneTexel(px);
  return stroke(px) * mix(1.0, seen.a, quad.data.z) * vec4(vec3(1.0 - 0.5 * quad.data.w * smoothstep(0.65, 0.85, seen.b)), 1);
}

// In a figure, `s` is the sign and `a` to `d` are the tens down to the hundredths.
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
const int PLUS = 43, MINUS = 45, LETTER_B = 98, LETTER_S = 115;

Quad readout(int index) {
  int row = index / COLUMNS, code = TEXT[index];
  bool locked = TRACKING * LOCK > 0.9;
  float dotPx = DOT_PX * (row == 0 ? 2.0 : 1.0);
  float value = vec4((onBar(1.0) - onBar(-1.0)).x, (onLid(0, 0.5) - onLid(1, 0.5)).y, uGazeDeg.yx * uFacePxPerMm)[clamp(row - 1, 0, 3)] / uFacePxPerMm;
  float rounded = abs(value) + (row == 0 ? 0.005 : 0.05);
  if (code > 96) code = !locked ? MINUS : code == LETTER_S ? (value < -0.05 ? MINUS : PLUS) : digit(rounded, LETTER_B - code);

  vec2 corner = row < 2 ? onBar(0.0) + vec2(50 * row - 30, 10) * DOT_PX : inPanel(float(row == 7), vec2(0, row < 5 ? 0.26 * float(row - 2) : 0.86));
  // Dots fall on the centres of pixels, so that the strokes are sharp.
  Quad letter = glyph(code, floor(corner) + 0.5 + (vec2(index % COLUMNS, 0) * GLYPH_ADVANCE - 0.5) * dotPx, dotPx);
  letter.colour = SIGN_LEFT * (row < 2 ? WHITE * TRACKING * LOCK : row == 5 ? SIGNAL : 0.7 * WHITE);
  return when(row != (locked ? 6 : 5), letter);
}
