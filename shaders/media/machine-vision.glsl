// 2026. An eye tracker's view: a near-infrared plate, in which melanin turns clear, under the fits
// and figures that the tracker takes from it.
const vec4 SIGNAL = vec4(0.78, 1, 0.24, 1);
const vec4 WHITE = vec4(1);
const float LOCK_SECONDS = 1.1;

// Instruments shrink with the eye only as far as they stay legible.
#define UNIT_PX max(DESIGN_PX, 0.72 * CSS_PX)
#define HAIR_PX max(0.55 * UNIT_PX, 0.5)
#define PUPIL_MM (2.0 * extent(uPupilEllipse).x / uFacePxPerMm)
#define LOCK smoothstep(0.1, LOCK_SECONDS, uArrival)
// A lid over the pupil leaves nothing to fit.
#define TRACKING falloff(0.2, 0.4, uBlink)

// Prints a grey through an S-curve, with the edges burnt in and a trace of grain against banding.
vec4 printed(float grey, vec2 px) {
  vec2 fromEye = toFace(px) * vec2(0.052, 0.085);
  grey *= 0.6 + 0.62 / (1.0 + square(dot(fromEye, fromEye)));
  grey = min(grey, 1.0);
  grey *= grey * (2.5 - 1.5 * grey) * (1.0 - uFall);
  return vec4(vec3(grey + 0.012 * scatter(texel)), 1);
}

float skinGrey(vec4 seen) {
  return dot(seen.rgb, vec3(0.36, 0.36, 0.28));
}

vec4 plate(vec2 px) {
  return printed(skinGrey(scene(px)), px);
}

// Red is the nearest thing to infrared in the traced picture. The pupil stays black.
float irisGrey(vec4 seen) {
  float red = max(seen.r - 0.06, 0.0);
  return mix(2.1 * red / (1.0 + 1.2 * red), skinGrey(seen), smoothstep(0.0, 1.0, seen.b / (seen.r + 0.01) * 1.6 - 0.6));
}

vec4 over(vec4 under, vec4 colour, float share) {
  return mix(under, colour, saturate(share));
}

float hairline(float distancePx) {
  return inside(abs(distancePx) - HAIR_PX);
}

// How far round a circle of this radius to the nearest of `count` even marks.
float toMark(float angle, float count, float radiusPx) {
  return abs(fract(angle * count / TAU + 0.5) - 0.5) * TAU / count * radiusPx;
}

vec4 iris(vec2 px) {
  vec4 seen = scene(px);
  vec2 inLimbus = inEllipse(uLimbusEllipse, px) + 1e-5, inPupil = inEllipse(uPupilEllipse, px) + 1e-5;
  vec4 colour = printed(mix(skinGrey(seen), irisGrey(seen), seen.a * falloff(0.85, 1.0, length(inLimbus))), px);

  float angle = atan(inPupil.y, inPupil.x), limbusAngle = atan(inLimbus.y, inLimbus.x);
  float pupilPx = extent(uPupilEllipse).y, limbusPx = extent(uLimbusEllipse).x;
  float offPupil = ellipseDistance(uPupilEllipse, px), offLimbus = ellipseDistance(uLimbusEllipse, px);
  float offMargin = offPupil - pupilPx * dot(PUPIL_HARMONICS, sin(vec3(2, 3, 5) * angle)) * (1.0 - uTakeover);
  float drawn = step(abs(angle), PI * LOCK) * TRACKING * SIGN_LEFT;

  // The limbus is a protractor, and is dotted where the fit runs on under a lid.
  float tickPx = (toMark(limbusAngle, 12.0, 1.0) < 0.03 ? 11.0 : 5.0) * DESIGN_PX;
  float ticks = hairline(toMark(limbusAngle, 72.0, limbusPx)) * inside(abs(offLimbus + 0.5 * tickPx) - 0.5 * tickPx);
  float dots = hairline(0.6 * length(vec2(offLimbus, toMark(limbusAngle, 144.0, limbusPx))));
  colour = over(colour, WHITE, drawn * mix(0.7 * dots, 0.6 * ticks, seen.a));
  float cross = hairline(min(abs(px - PUPIL_CENTRE).x, abs(px - PUPIL_CENTRE).y)) * inside(distance(px, PUPIL_CENTRE) - 6.0 * DESIGN_PX);
  colour = over(colour, SIGNAL, drawn * seen.a * (hairline(offMargin) + hairline(offLimbus) + cross));

  // The sign: four arcs that spin in from the limbus, close up on hover and meet on a press.
  float searching = square(1.0 - LOCK);
  float standOffPx = uFacePxPerMm * (0.62 + 3.0 * searching - 0.22 * uHover - 0.14 * uPress + 0.05 * sin(PI * uSeconds) * (1.0 - uCalm));
  float arc = toMark(angle + PI * (0.25 + searching + 0.25 * uHover), 4.0, 1.0) - 0.22 - 0.36 * uHover - 0.3 * uPress;
  float offArc = max(abs(offPupil - standOffPx) - HAIR_PX * (1.8 + 1.4 * uHover + 2.0 * uPress), arc * (pupilPx + standOffPx));
  return over(colour, SIGNAL, (inside(offArc) + 0.25 * uPress * inside(offMargin)) * seen.a * TRACKING * SIGN_LEFT);
}

// Panels hang in the corners: (0, 1) is the top left, and the bottom ones clear the controls.
vec2 panelPx() {
  return vec2(min(230.0 * UNIT_PX, 0.39 * uCanvasPx.x), 54.0 * UNIT_PX);
}

vec2 inPanel(vec2 corner, vec2 point) {
  vec2 margin = vec2(min(44.0 * UNIT_PX, 0.055 * uCanvasPx.x));
  vec2 first = vec2(margin.x, 136.0 * CSS_PX), last = uCanvasPx - margin - panelPx() - vec2(0, 20.0 * UNIT_PX);
  return floor(mix(first, last, corner) + point * panelPx()) + 0.5;
}

const vec2 FIGURES = vec2(0, 1), TRACE = vec2(1, 1), STRIP = vec2(0, 0);
#define ROOMY (uCanvasPx.y > 520.0 * CSS_PX)

// Daugman's (1993) rubber sheet: the iris unrolled from pupil to limbus, and a row of its phase bits.
Quad strip(int index) {
  return when(ROOMY, box(inPanel(STRIP, vec2(0.5)), round(0.5 * panelPx()) + 0.5));
}

vec4 onSheet(vec2 at) {
  vec2 outward = heading(TAU * (0.25 - at.x));
  return scene(mix(onEllipse(uLimbusEllipse, outward), onEllipse(uPupilEllipse, outward), at.y));
}

vec4 unwrapped(vec2 px) {
  vec2 at = 0.5 + 0.5 * local / quad.halfSize;
  vec4 seen = onSheet(at);
  float grey = square(irisGrey(seen)) * 1.5 * seen.a * step(at.x, LOCK) * TRACKING;
  return vec4(vec3(min(grey, 1.0)), 0.9) * SIGN_LEFT;
}

// The trace's lowest and highest diameters, at least this far apart.
const float TRACE_SPAN_MM = 0.6;

vec2 traceRangeMm() {
  vec2 range = vec2(uOpeningMm);
  for (int age = 0; age < HISTORY_LENGTH; age++) range = vec2(min(range.x, uPupilHistoryMm[age]), max(range.y, uPupilHistoryMm[age]));
  return range + vec2(-0.5, 0.5) * max(TRACE_SPAN_MM + range.x - range.y, 0.0);
}

vec2 onTrace(int age) {
  vec2 range = traceRangeMm();
  float share = ((age < 0 ? uOpeningMm : uPupilHistoryMm[age]) - range.x) / (range.y - range.x);
  float past = saturate((float(age) + uHistoryPhase) / float(HISTORY_LENGTH - 1));
  return inPanel(TRACE, vec2(0)) + vec2(1.0 - past, 0.2 + 0.75 * share) * panelPx();
}

// The calipers' jaws (−1 and 1) rise from the pupil to this bar above the crease.
vec2 onBar(float side) {
  return vec2(PUPIL_CENTRE.x + side * extent(uPupilEllipse).x, floor(toCanvas(vec2(9.3)).y) + 0.5);
}

// Every straight line, in runs of HISTORY_LENGTH.
Quad rule(int index) {
  int run = index / HISTORY_LENGTH, nth = index % HISTORY_LENGTH;
  float pitch = 1.0 / float(HISTORY_LENGTH), along = float(nth) * pitch, side = float(nth % 2 * 2 - 1);
  float live = TRACKING * step(along, LOCK);
  vec2 up = vec2(0, UNIT_PX);
  Quad mark;
  if (run < 2) { // The lids' curves.
    mark = line(onLid(run, along), onLid(run, along + pitch), HAIR_PX, 0.6 * WHITE * live);
  } else if (run == 2) {
    mark = line(onTrace(nth - 1), onTrace(nth), (nth == 0 ? 1.3 : 1.3) * HAIR_PX, SIGNAL);
  } else if (run == 3) { // The trace's time axis, with a long tick each second.
    vec2 foot = inPanel(TRACE, vec2(1.0 - float(nth) / float(HISTORY_LENGTH - 1), 0));
    mark = line(foot, foot + up * (nth % 10 == 0 ? 6.0 : 1.0), HAIR_PX, 0.5 * WHITE);
  } else if (nth < 16) { // Landmarks on the lids.
    vec2 landmark = onLid(nth % 2, 0.5 - asin(1.0 - float((nth + 1) / 2) / 4.0) / PI);
    mark = line(landmark, landmark, 2.4 * DESIGN_PX, WHITE * live);
  } else if (nth < 24) { // The glint's corners.
    vec2 corner = vec2(side, nth & 2) - vec2(0, 1), arm = nth < 20 ? vec2(0.35, 0) : vec2(0, 0.4);
    mark = line(onEllipse(uGlintEllipse, 1.25 * corner), onEllipse(uGlintEllipse, corner * (1.25 - arm)), HAIR_PX, WHITE * live);
  } else if (nth < 26) {
    mark = line(vec2(onBar(side).x, PUPIL_CENTRE.y), onBar(side), HAIR_PX, 0.3 * WHITE * live);
  } else if (nth < 28) {
    mark = line(onBar(side) - 5.0 * up, onBar(side) + 5.0 * up, HAIR_PX, SIGNAL * live);
  } else if (nth == 28) {
    mark = line(onBar(-1.0), onBar(1.0), HAIR_PX, SIGNAL * live);
  } else {
    mark = when(nth == 29, line(onTrace(-1), onTrace(-1), 3.0 * UNIT_PX, SIGNAL));
  }
  mark.colour *= SIGN_LEFT;
  return mark;
}

// In a figure, `s` is the sign and `a` to `d` are the tens down to the hundredths.
const int COLUMNS = 16;
const int TEXT[] = "b.cd            MM              YAW    sab.c DEGPITCH  sab.c DEGLIDS    ab.c MM LOCKED          SEARCHING       PUPIL     b.cdMMIRIS UNROLLED                   ";

Quad readout(int index) {
  int row = index / COLUMNS, code = TEXT[index];
  bool locked = TRACKING * LOCK > 0.9;
  float dotPx = 1.45 * UNIT_PX, value = PUPIL_MM + 0.005;
  vec2 corner;
  vec4 colour = 0.8 * WHITE;
  if (row < 2) {
    corner = onBar(0.0) + vec2(row == 0 ? -44 : 42, 15) * UNIT_PX;
    if (row == 0) dotPx *= 2.4;
    colour = WHITE * TRACKING * LOCK;
  } else if (row < 5) {
    corner = inPanel(FIGURES, vec2(0, 0.36 * float(4 - row)));
    value = vec3(uGazeDeg, (onLid(0, 0.5) - onLid(1, 0.5)).y / uFacePxPerMm)[row - 2];
    value += 0.05 * sign(value);
  } else if (row < 7) {
    corner = inPanel(FIGURES, vec2(0, 1.2));
    colour = (locked ? SIGNAL : WHITE) * float(locked == (row == 5));
  } else {
    corner = inPanel(row == 7 ? TRACE : STRIP, vec2(0, 1.2));
    colour *= float(row == 7 || ROOMY);
  }
  if (code > 96) code = !locked ? 45 : code == 115 ? (value < 0.0 ? 45 : 43) : digit(value, 98 - code);
  Quad letter = glyph(code, corner + vec2(index % COLUMNS, 0) * GLYPH_ADVANCE * dotPx, dotPx);
  letter.colour = colour * SIGN_LEFT;
  return letter;
}
