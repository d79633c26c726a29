// 1970. A beam writes luminance line by line on long-persistence green phosphor, behind curved
// glass. A cell is one raster line.
const float IRIS_LIFT = 0.28;
const float OVERSHOOT = 1.1;
const float CORNER_GAIN = 0.36, CENTRE_GAIN = 1.12;
const vec2 BRIGHT_REACH_MM = vec2(18, 9.5);
const float GUN_GAMMA = 1.15;
const float OVERSCAN = 0.55; // From the centre, in screen heights.
const float DIM_SPOT = 0.3, BRIGHT_SPOT = 0.66; // Radii, in lines.
const float IDLE_CURRENT = 0.014; // Keeps the raster just visible in the black.
const float AFTERGLOW_SECONDS = 0.08;
const float BULGE = 0.06;
const float WARMING_SECONDS = 0.75;
const float HUM = 0.035;
const float HUM_SECONDS = 5.0;
const float LETTERS_PER_SECOND = 16.0;
// How soon each primary saturates: an overdriven spot burns from green toward white.
const vec3 PHOSPHOR = vec3(0.2, 1.8, 0.52);

const float FEWEST_LOG_LINES = 110.0;
const int COLUMNS = 7;
const int LOG[] = "RUN EYEREADY";
const int PROMPT[] = "OPEN";

// The glass bulges the picture. The raster itself stays on whole pixels, or it would beat with them.
vec2 onTube(vec2 px) {
  vec2 fromCentre = 2.0 * px / uCanvasPx - 1.0;
  return (px - 0.5 * uCanvasPx) * (1.0 + BULGE * fromCentre.yx * fromCentre.yx);
}

// A video amplifier overshoots along the line, which crisps every upright edge.
float videoSignal(vec2 aim) {
  vec2 along = vec2(CELL_PX, 0);
  vec4 seen = scene(aim);
  seen.rgb += OVERSHOOT * (seen.rgb - 0.5 * (scene(aim - along) + scene(aim + along)).rgb);
  return luma(exposed(seen, aim, IRIS_LIFT));
}

// The beam weakens away from the eye, and mains hum rolls slowly up the screen.
float gain(vec2 aim) {
  float hum = HUM * sin(TAU * (aim.y / uCanvasPx.y - uSeconds / HUM_SECONDS)) * (1.0 - uCalm);
  return mix(CORNER_GAIN, CENTRE_GAIN, bell(length(toFace(aim) / BRIGHT_REACH_MM))) + hum;
}

// The picture unfolds from one bright line as the vertical drive comes up.
vec4 beam(vec2 px) {
  float height = 1.0 - 0.99 * square(falloff(0.0, WARMING_SECONDS, uArrival));
  vec2 aim = 0.5 * uCanvasPx + onTube(px) / vec2(1, height);
  float current = pow(smoothstep(0.0, 0.95, videoSignal(aim) * gain(aim)), GUN_GAMMA);
  current *= inversesqrt(height) * step(abs(aim.y / uCanvasPx.y - 0.5), OVERSCAN);
  float afterglow = texelFetch(uPrevious, texel, 0).r * remaining(AFTERGLOW_SECONDS * (1.0 + 2.0 * uTakeover));
  // One level less each frame, or rounding would keep a ghost for ever.
  return vec4(max(current, afterglow * (1.0 - uFall) - 1.0 / 255.0));
}

// Typed in the corner, on a screen with enough lines to keep it clear of the eye.
Quad logLine(int index) {
  vec2 place = vec2(index % COLUMNS, -(index / COLUMNS)) * vec2(GLYPH_ADVANCE, 10);
  Quad letter = glyph(LOG[index], snapped(uCanvasPx * vec2(0.08, 0.87)) + place * CELL_PX, CELL_PX);
  letter.colour *= 0.9 * SIGN_LEFT;
  bool due = uArrival > WARMING_SECONDS + float(index) / LETTERS_PER_SECOND;
  return when(due && uCanvasPx.y > FEWEST_LOG_LINES * CELL_PX, letter);
}

// Hovering types a command, which stays centred in the pupil.
float typed() {
  return round(uHover * float(PROMPT.length()));
}

vec2 promptCorner(float column) {
  return snapped(PUPIL_CENTRE + CELL_PX * vec2(GLYPH_ADVANCE * (column - 0.5 * typed()) - 2.5, 0));
}

Quad prompt(int index) {
  return when(float(index) < typed(), glyph(PROMPT[index], promptCorner(float(index)), CELL_PX));
}

// A press spreads the cursor back over the command, in reverse video.
Quad cursor(int index) {
  vec2 halfSize = CELL_PX * (0.5 * GLYPH_DOTS + round(uPress));
  float spreadPx = 0.5 * CELL_PX * GLYPH_ADVANCE * round(typed() * uPress);
  vec2 centre = promptCorner(typed()) + 0.5 * CELL_PX * GLYPH_DOTS - vec2(spreadPx, 0);
  return when(uArrival > WARMING_SECONDS, box(centre, halfSize + vec2(spreadPx, 0)));
}

vec4 block(vec2 px) {
  return vec4(signCover(px) * max(cursorLit(), uHover));
}

vec4 command(vec2 px) {
  return signLettering(px) * vec4(vec3(1.0 - round(uPress)), 1);
}

// Gathers the beam and the haze round it in one layer, so that the screen needs a single read. The
// haze is halation in the glass, and a reflection of the room across its upper corner.
vec4 face(vec2 px) {
  vec2 tubePx = onTube(px);
  float cornerPx = 70.0 * DESIGN_PX;
  float inside = falloff(0.8, 0.95, length(max(abs(tubePx) - 0.5 * uCanvasPx + cornerPx, 0.0)) / cornerPx);
  float halation = showSmooth(px).r;
  float sheen = 0.05 * bell(length((tubePx / uCanvasPx - 0.38) * vec2(5, 9))) * SIGN_LEFT;
  float haze = 0.012 + sheen + halation * (0.14 + 0.45 * halation);
  return inside * vec4(IDLE_CURRENT + texelFetch(uBeam, texel, 0).r, haze, 0, 0);
}

vec4 glass(vec2 px) {
  float line = px.y / CELL_PX;
  vec2 light = showSmooth(vec2(px.x, (floor(line) + 0.5) * CELL_PX)).rg;
  // The spot fattens with its current.
  float spot = falloff(0.0, mix(DIM_SPOT, BRIGHT_SPOT, light.r), abs(fract(line) - 0.5));
  float energy = 2.2 * spot * light.r + light.g;
  vec3 drive = energy * (PHOSPHOR + 0.3 * energy * energy);
  return vec4(drive * inversesqrt(1.0 + drive * drive), 1);
}
