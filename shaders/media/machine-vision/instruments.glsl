// Every line that the tracker draws. Curves come in runs of HISTORY_LENGTH pieces, in this order,
// and single marks follow them.
const int PROTRACTOR = 0;
const int LIMBUS_FIT = 1;
const int PUPIL_FIT = 2;
const int LOCK_ARCS = 3;
const int UPPER_LID_FIT = 4;
const int HIDDEN_LIMBUS = 6;
const int PUPIL_TRACE = 7;
const int TIME_AXIS = 8;

const float PIECE = 1.0 / float(HISTORY_LENGTH);
const float TRACE_MIDLINE = 0.42;
const float TRACE_DOTS = 24.0;
const float LEAST_TRACE_MM = 0.5;

// A line as its two ends, its weight, and its colour times how far it has come alive.
struct Mark {
  highp vec2 from;
  highp vec2 to;
  highp float weight;
  highp vec4 colour;
};

Mark spot(vec2 at, float weight, vec4 colour) {
  return Mark(at, at, weight, colour);
}

vec2 onLimbus(float turns, float share) {
  return onEllipse(uLimbusEllipse, share * heading(TAU * turns));
}

vec2 onMargin(float turns) {
  float irregularity = dot(PUPIL_HARMONICS, sin(vec3(2, 3, 5) * TAU * turns));
  return onEllipse(uPupilEllipse, heading(TAU * turns) * (1.0 + irregularity));
}

// The sign: four arcs that spin in from the limbus, close up on hover and meet on a press.
vec2 onSign(int arc, float along) {
  float searching = square(1.0 - LOCK);
  float breathMm = 0.04 * sin(PI * uSeconds) * (1.0 - uCalm);
  float standOffMm = 0.7 + 3.0 * searching - 0.25 * uHover - 0.15 * uPress + breathMm;
  float span = mix(0.12 + 0.24 * uHover, 0.5, uPress);
  vec2 outward = heading(PI * (0.5 * float(arc) + 0.25 + searching + (along - 0.5) * span));
  return onEllipse(uPupilEllipse, outward) + outward * uFacePxPerMm * standOffMm;
}

// The trace scales itself to its lowest and highest diameters. Age −1 is now.
vec2 onTrace(int age) {
  float low = uOpeningMm, high = low;
  for (int past = 0; past < HISTORY_LENGTH; past++) {
    low = min(low, uPupilHistoryMm[past]);
    high = max(high, uPupilHistoryMm[past]);
  }
  float diameterMm = age < 0 ? uOpeningMm : uPupilHistoryMm[max(age, 0)];
  float share = (diameterMm - 0.5 * (low + high)) / max(high - low, LEAST_TRACE_MM);
  float ago = saturate((float(age) + uHistoryPhase) / float(HISTORY_LENGTH - 1));
  vec2 onMidline = mix(inPanel(1.0, vec2(1, TRACE_MIDLINE)), inPanel(1.0, vec2(0, TRACE_MIDLINE)), ago);
  return onMidline + vec2(0, TRACE_DOTS * DOT_PX * share);
}

// One piece of a curve. `live` is 0 until the tracker has fitted that far.
Mark curvePiece(int run, int piece, float live) {
  float along = float(piece) * PIECE, next = along + PIECE;
  if (run == PROTRACTOR) {
    return Mark(onLimbus(along, 1.0), onLimbus(along, piece % 8 == 0 ? 0.94 : 0.975), 1.0, 0.7 * live * WHITE);
  }
  if (run == LIMBUS_FIT) return Mark(onLimbus(along, 1.0), onLimbus(next, 1.0), 1.0, live * SIGNAL);
  if (run == PUPIL_FIT) return Mark(onMargin(along), onMargin(next), 1.0, live * SIGNAL);
  if (run == LOCK_ARCS) {
    int arc = int(4.0 * along);
    float weight = 2.0 + 1.5 * uHover + 2.0 * uPress;
    return Mark(onSign(arc, fract(4.0 * along)), onSign(arc, 4.0 * next - float(arc)), weight, TRACKING * SIGNAL);
  }
  if (run == HIDDEN_LIMBUS) return spot(onLimbus(along, 1.0), 1.8, live * SIGNAL);
  if (run == PUPIL_TRACE) return Mark(onTrace(piece - 1), onTrace(piece), 1.3, SIGNAL);
  if (run == TIME_AXIS) {
    vec2 foot = inPanel(1.0, vec2(1.0 - along / (1.0 - PIECE), 0));
    bool wholeSecond = piece % int(1.0 / HISTORY_STEP_SECONDS + 0.5) == 0;
    return Mark(foot, foot + vec2(0, wholeSecond ? 6 : 1) * UNIT_PX, 1.0, 0.5 * WHITE);
  }
  int lid = run - UPPER_LID_FIT;
  return Mark(onLid(lid, along), onLid(lid, next), 1.0, 0.55 * live * WHITE);
}

Mark lidLandmark(int index) {
  return spot(onLid(index % 2, acos(1.0 - float((index + 1) / 2) / 4.0) / PI), 4.2, WHITE);
}

// Four level strokes, then four upright.
Mark glintCorner(int index) {
  vec2 corner = vec2(index % 2 * 2 - 1, (index & 2) - 1);
  vec2 end = index < 4 ? vec2(0.9, 1.25) : vec2(1.25, 0.85);
  return Mark(onEllipse(uGlintEllipse, 1.25 * corner), onEllipse(uGlintEllipse, end * corner), 1.0, WHITE);
}

Mark caliperJaw(float side) {
  vec2 top = onBar(side) + vec2(0, 6.0 * UNIT_PX);
  return Mark(vec2(top.x, PUPIL_CENTRE.y), top, 1.0, 0.3 * WHITE);
}

Mark centreCross(float side) {
  vec2 arm = 6.0 * DESIGN_PX * heading(PI * (0.25 + 0.25 * side));
  return Mark(PUPIL_CENTRE + arm, PUPIL_CENTRE - arm, 1.0, SIGNAL);
}

// Dark, so that the diameter reads on any skin.
Mark diameterLabel() {
  vec2 left = onBar(0.0) + vec2(-28, 17) * DOT_PX;
  return Mark(left, left + vec2(56, 0) * DOT_PX, 23.0 * DOT_PX / UNIT_PX, vec4(0, 0, 0, 0.5));
}

Mark singleMark(int index) {
  float side = float(index % 2 * 2 - 1);
  if (index < 16) return lidLandmark(index);
  if (index < 24) return glintCorner(index - 16);
  if (index < 26) return caliperJaw(side);
  if (index < 28) return centreCross(side);
  if (index == 28) return Mark(onBar(-1.0), onBar(1.0), 1.0, SIGNAL);
  if (index == 29) return diameterLabel();
  return spot(onTrace(-1), 5.0, SIGNAL);
}

Quad instrument(int index) {
  int run = index / HISTORY_LENGTH, piece = index % HISTORY_LENGTH;
  float live = TRACKING * float(float(piece) * PIECE < LOCK);
  Mark mark = curvePiece(run, piece, live);
  if (run > TIME_AXIS) {
    mark = singleMark(piece);
    mark.colour *= live;
  }
  // On Enter only the limbus stays, as the ring that the view falls through.
  float left = run <= LIMBUS_FIT ? 1.0 - uFall : SIGN_LEFT;
  Quad shape = line(mark.from, mark.to, mark.weight * max(0.55 * UNIT_PX, 0.5), mark.colour * left);
  shape.data.zw = vec2(run <= LOCK_ARCS, run == PUPIL_FIT);
  return shape;
}

// Lids and lashes hide the lines on the globe, and the pupil's fit darkens where it crosses the glint.
vec4 etched(vec2 px) {
  vec4 seen = sceneTexel(px);
  float onGlint = quad.data.w * smoothstep(0.65, 0.85, seen.b);
  return stroke(px) * mix(1.0, seen.a, quad.data.z) * vec4(vec3(1.0 - 0.5 * onGlint), 1);
}
