// 1970. A beam writes luminance line by line on long-persistence green phosphor, behind curved
// glass. A cell is one raster line.
const float AFTERGLOW_SECONDS = 0.13;
const float BULGE = 0.045;
const float WARMING_SECONDS = 0.9;
const float LETTERS_PER_SECOND = 16.0;
// How soon each primary saturates: an overdriven spot burns from green toward white.
const vec3 PHOSPHOR = vec3(0.2, 1.8, 0.52);

const int COLUMNS = 7;
const int LOG[] = "RUN EYEREADY";
const int PROMPT[] = "OPEN";

// The picture unfolds from one bright line as the vertical drive comes up.
vec4 beam(vec2 px) {
  float height = 1.0 - 0.99 * exp(-9.0 * uArrival * uArrival / WARMING_SECONDS);
  vec2 aim = vec2(px.x, mix(0.5 * uCanvasPx.y, px.y, 1.0 / height));
  // A video amplifier overshoots along the line, which crisps every upright edge.
  vec4 seen = scene(aim);
  seen.rgb += 0.9 * (seen.rgb - 0.5 * (scene(aim - vec2(CELL_PX, 0)) + scene(aim + vec2(CELL_PX, 0))).rgb);
  vec2 fromEye = toFace(aim) / vec2(18, 13);
  float signal = luma(exposed(seen, aim, 0.42)) * (0.5 + 0.62 * bell(length(fromEye)));
  float current = pow(smoothstep(0.0, 0.95, signal), 1.25) * inversesqrt(height) * step(abs(aim.y / uCanvasPx.y - 0.5), 0.6);
  float afterglow = texelFetch(uPrevious, texel, 0).r * remaining(AFTERGLOW_SECONDS * (1.0 + uTakeover));
  // One level less each frame, or rounding would keep a ghost for ever.
  return vec4(max(current, afterglow * (1.0 - uFall) - 1.0 / 255.0));
}

Quad logLine(int index) {
  vec2 place = vec2(index % COLUMNS, -index / COLUMNS) * vec2(GLYPH_ADVANCE, 10);
  Quad letter = glyph(LOG[index], snapped(uCanvasPx * vec2(0.06, 0.89)) + place * CELL_PX, CELL_PX);
  letter.colour *= 0.9 * SIGN_LEFT;
  return when(uArrival > WARMING_SECONDS + float(index) / LETTERS_PER_SECOND, letter);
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

// Gathers beam and halation in one layer, so that the screen needs a single read.
vec4 face(vec2 px) {
  return vec4(texelFetch(uBeam, texel, 0).r, showSmooth(px).r, 0, 0);
}

vec4 glass(vec2 px) {
  vec2 fromCentre = 2.0 * px / uCanvasPx - 1.0;
  vec2 onTube = px + BULGE * (px - 0.5 * uCanvasPx) * fromCentre.yx * fromCentre.yx;
  float line = onTube.y / CELL_PX;
  vec2 light = showSmooth(vec2(onTube.x, (floor(line) + 0.5) * CELL_PX)).rg;

  // The spot fattens with its current, but never thins below what the pixels can draw.
  float halfWidth = max(0.32 + 0.36 * light.r, 1.3 / CELL_PX);
  float across = max(1.0 - abs(fract(line) - 0.5) / halfWidth, 0.0);
  float spot = across * across * (3.0 - 2.0 * across);

  vec2 corner = max(abs(onTube - 0.5 * uCanvasPx) - 0.5 * uCanvasPx + 70.0 * DESIGN_PX, 0.0) / DESIGN_PX;
  float inside = saturate((66.0 * 66.0 - dot(corner, corner)) / 1500.0);
  float energy = inside * (spot * (0.03 + 1.9 * light.r) + light.g * (0.17 + 0.45 * light.g));
  vec3 drive = energy * PHOSPHOR + 0.3 * energy * energy * energy;
  return vec4(drive * inversesqrt(1.0 + drive * drive), 1);
}
