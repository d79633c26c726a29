// What the signs on the iris have in common.
#define PUPIL_CENTRE uPupilEllipse[2].xy
// Signs leave as Enter begins.
#define SIGN_LEFT falloff(0.0, 0.5, uTakeover)

// How much of a sign shows here: lids and lashes hide it.
float signCover(vec2 px) {
  return sceneTexel(px).a * SIGN_LEFT;
}

// A cursor's blink, once a second. It stays lit whenever the clock stands still.
float cursorLit() {
  return float(fract(uSeconds) < 0.6 || uElapsed > 1.0);
}

// To the nearest corner of a cell.
vec2 snapped(vec2 px) {
  return round(px / CELL_PX) * CELL_PX;
}

// The quad, or none at all: a pass that is not wanted costs nothing.
Quad when(bool wanted, Quad shape) {
  shape.halfSize *= float(wanted);
  return shape;
}

vec4 signLettering(vec2 px) {
  return lettering(px) * step(0.5, signCover(px));
}
