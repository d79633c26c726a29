// 2003. A small CCD and an eager processor: halos from sharpening, colour turned up, highlights
// that clip and fringe, and noise in the shadows.
const float EXPOSURE = 1.29;
const float FLASH_FALLOFF = 0.7;
const float SHARPENING = 0.95;
const float NOISE = 0.06;
const float SATURATION = 1.3;
const float AMBER_LEAN = 0.18;
const float FOCUS_SECONDS = 0.8;
const float CONTROLS_CSS_PX = 132.0; // The date keeps above them, if that leaves it below the eye.
const vec2 BELOW_LASHES_MM = vec2(0, -9);
const vec3 FRINGE = vec3(0.5, 0.05, 1);
const vec4 STAMP_ORANGE = vec4(1, 0.66, 0.08, 1);
const vec4 FOCUS_GREEN = vec4(0.2, 1, 0.25, 1);
const int DATE[] = "2OO3/O8/14"; // The font slashes its zero.

// In the darks the gain would drain a brown of its blue and leave rust. There it tapers off, and
// the iris's reds lean toward amber instead.
vec3 saturated(vec3 colour, float globe) {
  float grey = luma(colour);
  float dark = falloff(0.25, 0.45, grey);
  colour.g += AMBER_LEAN * globe * dark * (colour.r - colour.b);
  return mix(vec3(grey), colour, mix(SATURATION, 1.0, dark));
}

vec4 process(vec2 px) {
  vec4 seen = sharpened(px, 2.0 * CELL_PX, SHARPENING);
  vec3 colour = exposed(seen, px, 0.0);
  vec2 place = px / uCanvasPx - 0.5;
  colour *= EXPOSURE - FLASH_FALLOFF * dot(place, place);
  colour = saturated(colour, seen.a);
  // The lens throws violet outward from anything that clips.
  float inward = luma(sceneTexel(px + 2.0 * CELL_PX * normalize(1e-4 - place)).rgb);
  colour += FRINGE * saturate(inward - luma(colour) - 0.1) * SIGN_LEFT;
  // Demosaicing leaves the noise in blotches of colour.
  return vec4(colour + (hash(ivec3(texel / 2, 0)) - 0.5) * NOISE * (1.1 - luma(colour)), 1);
}

float dotPx() {
  return max(round(4.0 * DESIGN_PX), 1.0);
}

// Drawn five times: four to make a dark outline, then in orange.
Quad dateStamp(int index) {
  int copy = index / DATE.length(), column = index % DATE.length();
  vec2 nudge = copy < 4 ? vec2(copy & 1, copy >> 1) - 0.5 : vec2(0);
  vec2 corner = vec2(0.95 * uCanvasPx.x, min(CONTROLS_CSS_PX * CSS_PX, toCanvas(BELOW_LASHES_MM).y));
  corner += dotPx() * (nudge + vec2(GLYPH_ADVANCE * float(column - DATE.length()), 0));
  Quad letter = glyph(DATE[column], round(corner), dotPx());
  letter.colour = SIGN_LEFT * (copy < 4 ? vec4(0.1, 0.02, 0, 0.6) : STAMP_ORANGE);
  return when(uArrival > FOCUS_SECONDS, letter);
}

Quad batteryBox(int index) {
  return box(round(uCanvasPx - dotPx() * vec2(22, 14)), dotPx() * vec2(8, 4));
}

// Two bars of three, as ever.
vec4 battery(vec2 px) {
  vec2 at = local / dotPx();
  float shell = max(abs(boxDistance(at, vec2(6, 3))) - 0.25, 0.0) * max(boxDistance(at + vec2(6.75, 0), vec2(0.5, 1)), 0.0);
  float bars = boxDistance(vec2(abs(at.x - 1.75) - 1.75, at.y), vec2(1.5, 2));
  return vec4(step(min(shell, bars), 0.0) * SIGN_LEFT);
}

Quad focusArea(int index) {
  float reach = 1.0 + 0.4 * falloff(0.0, FOCUS_SECONDS, uArrival) - 0.1 * uHover - 0.12 * uPress;
  return box(round(PUPIL_CENTRE), round(uFacePxPerMm * vec2(3.7, 2.7) * reach));
}

// Four corners that close in on the pupil and turn green when focus locks.
vec4 brackets(vec2 px) {
  vec2 fromCorner = abs(local) - quad.halfSize + round(5.0 * DESIGN_PX);
  float offStroke = abs(max(fromCorner.x, fromCorner.y)) - round((1.6 + 1.5 * uPress) * DESIGN_PX);
  float outside = max(offStroke, -min(fromCorner.x, fromCorner.y) - 0.8 * uFacePxPerMm);
  vec4 stroke = mix(vec4(1), FOCUS_GREEN, max(uHover, uPress));
  return mix(vec4(0, 0, 0, 0.5) * saturate(1.5 * DESIGN_PX - outside), stroke, saturate(0.5 - outside)) * signCover(px);
}
