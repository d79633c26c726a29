// 1995. The 216 colours that every browser had: six levels of each primary, dithered.
const float WEB_SAFE_STEPS = 5.0;
const float EXPOSURE = 1.25;
const float SHARPENING = 0.75;
const float IRIS_LIFT = 0.1;
const vec3 DITHER = vec3(0.5, 0.6, 0.7); // Of red, of brightness and of blue.
const float INTERLACE_PASS_SECONDS = 0.36;
const vec3 LINK = vec3(0, 0, 1);
const vec3 ACTIVE_LINK = vec3(1, 0, 0);
const vec3 VISITED_LINK = vec3(0.6, 0, 0.6);

// An interlaced file sends every eighth row, then every fourth, second and first. Until a row
// comes, the browser repeats its neighbour.
vec4 indexed(vec2 px) {
  int rows = 8 >> min(sweeps(px, INTERLACE_PASS_SECONDS), 3);
  ivec2 sent = ivec2(texel.x, texel.y / rows * rows);
  vec2 source = (vec2(sent) + 0.5) * CELL_PX;
  vec3 colour = EXPOSURE * exposed(sharpened(source, CELL_PX, SHARPENING), source, IRIS_LIFT);
  // Hue is settled first and brightness second. Dithering each primary alone turns skin olive.
  float threshold = scatter(sent);
  vec3 hue = colour - colour.g;
  hue.r = quantised(hue.r, WEB_SAFE_STEPS, threshold, DITHER.x);
  hue.b = quantised(hue.b, WEB_SAFE_STEPS, threshold, DITHER.z);
  return vec4(hue + quantised(luma(colour - hue) - 0.015, WEB_SAFE_STEPS, 1.0 - threshold, DITHER.y), 1);
}

// The border that a browser drew round a linked image.
vec4 linkRing(vec2 px) {
  float outside = ellipseDistance(uLimbusEllipse, px) / CELL_PX;
  vec3 colour = uPress + 9.0 * uTakeover > 0.5 ? VISITED_LINK : uHover > 0.5 ? ACTIVE_LINK : LINK;
  return vec4(colour, 1) * step(abs(outside - 1.0), 1.0 + 0.5 * uHover) * step(0.5, signCover(px));
}
