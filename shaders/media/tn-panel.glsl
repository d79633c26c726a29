// 2000. A twisted-nematic panel: slow crystals that never quite shut, in front of a cold-cathode
// tube, with a gamma that depends on the angle they are seen from.
const float EXPOSURE = 1.18;
const float IRIS_LIFT = 0.1;
const float VERTICAL_SHIFT = 0.55; // Doublings of gamma, from the centre to the edge of view.
const vec3 SIDEWAYS_SHIFT = vec3(-0.1, -0.08, 0.06); // From the side, the panel yellows.
const vec2 RESPONSE_SECONDS = vec2(0.055, 0.025); // Twisting to light, and to dark.
const float DRIVER_STEPS = 31.0; // High colour.
const vec3 LEAKAGE = vec3(0.028, 0.044, 0.085);
const vec3 COLD_WHITE = vec3(1.07, 1.14, 1.22);
const vec3 COLD_START = vec3(0.5, 0.32, 0.42);
const vec3 SELECTION = vec3(0.04, 0.14, 0.6);
const float STRIPE_DEPTH = 0.5;
const int QUERY[] = "OPEN";

// Each subpixel takes the picture at its own place, and the scaler crisps it a little.
vec4 signal(vec2 px) {
  vec2 subpixel = vec2(CELL_PX / 3.0, 0);
  vec4 seen = scene(px);
  float detail = luma(seen.rgb - 0.5 * (scene(px - CELL_PX) + scene(px + CELL_PX)).rgb);
  seen.rb = vec2(scene(px - subpixel).r, scene(px + subpixel).b);
  seen.rgb += 0.4 * detail;
  return vec4(round(EXPOSURE * exposed(seen, px, IRIS_LIFT) * DRIVER_STEPS) / DRIVER_STEPS, 1);
}

// A caret waits in the pupil. Hovering opens a search field round it, and a press selects the query.
Quad fieldBox(int index) {
  return box(snapped(PUPIL_CENTRE) + 0.5 * CELL_PX, CELL_PX * vec2(2.5 + round(14.0 * uHover), 6.5));
}

vec4 field(vec2 px) {
  vec2 at = local / CELL_PX;
  vec2 fromCaret = abs(at - vec2(round(13.0 * uHover), 0));
  float caret = float(fromCaret.y < 4.5 && fromCaret.x < (fromCaret.y > 3.5 ? 1.5 : 0.5)) * cursorLit();
  bool selected = uPress > 0.5 && boxDistance(at + vec2(1, 0), vec2(12.5, 4.5)) < 0.0;
  vec3 page = selected ? SELECTION : vec3(boxDistance(local, quad.halfSize) < -CELL_PX ? 1.0 - caret : 0.4);
  return mix(vec4(caret), vec4(page, 1), step(0.1, uHover)) * signCover(px);
}

Quad query(int index) {
  Quad letter = word(QUERY[index], index, QUERY.length(), fieldBox(0).centre - vec2(CELL_PX, 0), CELL_PX);
  letter.colour.rgb *= round(uPress);
  return when(uHover > 0.85, letter);
}

vec4 crystals(vec2 px) {
  vec3 wanted = texelFetch(uLast, texel, 0).rgb;
  vec3 lag = texelFetch(uPrevious, texel, 0).rgb - wanted;
  lag *= mix(vec3(remaining(RESPONSE_SECONDS.y)), vec3(remaining(RESPONSE_SECONDS.x)), step(0.0, lag));
  // Rounded toward the goal, or a ghost would stay for ever.
  return vec4(wanted + trunc(lag * 255.0) / 255.0, 1);
}

// The pointer stands for the viewer's head: from above the picture washes out, from below it sinks.
vec4 backlit(vec2 px) {
  vec2 place = 2.0 * px / uCanvasPx - 1.0;
  vec2 angle = uPointer * (1.0 - uCalm) - 0.6 * place;
  vec3 gamma = exp2(-VERTICAL_SHIFT * angle.y + angle.x * angle.x * SIDEWAYS_SHIFT + 0.2);
  vec3 passed = pow(texelFetch(uLast, texel, 0).rgb + 1e-3, gamma);

  // The tube lies along the bottom edge, and starts dim and pink.
  float bleed = exp(-7.0 * (place.y + 1.0)) * (1.0 + 0.4 * cos(9.0 * place.x));
  vec3 leakage = LEAKAGE * (1.0 + 0.5 * angle.y + bleed) * (1.0 - 0.8 * uFall);
  vec3 tube = mix(COLD_START, vec3(1), smoothstep(0.0, 1.0, 1.3 * uArrival - 0.25 * (place.y + 1.0)));
  vec3 colour = tube * mix(leakage, COLD_WHITE, passed);
  bool stuck = texel == cellAt(uCanvasPx * vec2(0.88, 0.83));
  return vec4(stuck ? vec3(0.1, 1, 0.2) * SIGN_LEFT : colour, 1);
}

// Red, green and blue stripes, and the dark gate line between rows. A cosine gives each primary the
// same share however many pixels wide the cell is.
vec4 subpixels(vec2 px) {
  vec2 inCell = fract(px / CELL_PX);
  vec3 stripes = 1.0 + STRIPE_DEPTH * cos(TAU * (inCell.x - vec3(1, 3, 5) / 6.0));
  float gate = inCell.y * CELL_PX < max(1.0, 0.2 * CELL_PX) ? 0.68 : 1.1;
  return vec4(showCells(px).rgb * stripes * gate, 1);
}
