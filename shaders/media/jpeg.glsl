// 1997. A JPEG codec (ITU-T T.81) without its lossless stages: YCbCr, chroma at half size, an 8×8
// DCT, quantisation, and back. Each 16×16 macroblock is packed into two 8×8 tiles side by side:
// its four luma blocks in the channels of the first, and Cb and Cr in the second.
const float EXPOSURE = 1.15;
const float SHARPENING = 0.5;
const float IRIS_LIFT = 0.13;
const float SCAN_SECONDS = 0.29;
const float MID = 128.0 / 255.0;
// One axis of the DCT can grow a sample by √8; a layer holds it divided by that.
const float HEADROOM = 2.828427;
const vec2 CHROMA_SCALE = vec2(1.772, 1.402);
// Quantiser steps in 8-bit levels: for the mean, and more for each step up in frequency.
const vec2 LUMA_STEP = vec2(26, 2.8);
const vec2 CHROMA_STEP = vec2(18, 6);
const vec2 EYE_RADII_MM = vec2(9.5, 6.5);

const vec3 HOT_SPOT = vec3(1, 0.97, 0.85);
const vec2 OCTAGON_CORNER = vec2(1, 0.4142);
const vec3 TOOLTIP = vec3(1, 1, 0.88);
const int ALT_TEXT[] = "CLICK HERE";

vec4 source(vec2 px) {
  return vec4(EXPOSURE * exposed(sharpened(px, CELL_PX, SHARPENING), px, IRIS_LIFT), 1);
}

vec3 sourceAt(ivec2 at) {
  return texelFetch(uLast, at, 0).rgb;
}

bool isChroma() {
  return (texel.x & 8) > 0;
}

vec4 pack(vec2 px) {
  ivec2 macroblock = ivec2(texel.x & ~15, 2 * (texel.y & ~7));
  // Luma takes one sample from each block; chroma averages a 2×2 square.
  int stride = isChroma() ? 1 : 8;
  ivec2 at = macroblock + (texel & 7) * (isChroma() ? 2 : 1);
  mat4x3 samples = mat4x3(
    sourceAt(at), sourceAt(at + ivec2(stride, 0)),
    sourceAt(at + ivec2(0, stride)), sourceAt(at + stride)
  );
  vec3 mean = samples * vec4(0.25);
  return isChroma() ? ((mean.br - luma(mean)) / CHROMA_SCALE + MID).xyxy : LUMA_WEIGHTS * samples;
}

// One axis of the orthonormal DCT, or of its inverse.
vec4 transform(ivec2 axis, bool forward) {
  int own = (texel.x * axis.x + texel.y * axis.y) & 7;
  vec4 sum = vec4(0);
  for (int other = 0; other < 8; other++) {
    vec2 term = forward ? vec2(other, own) : vec2(own, other); // Position and frequency.
    float basis = cos((2.0 * term.x + 1.0) * term.y * TAU / 32.0) * (term.y > 0.0 ? 0.5 : 1.0 / HEADROOM);
    sum += basis * (texelFetch(uLast, texel + axis * (other - own), 0) - MID);
  }
  return sum;
}

// Compression is selective: away from the eye, and everywhere as Enter falls, only every second,
// third or fourth level is used.
float quantiser(int frequency, vec2 macroblockPx) {
  vec2 steps = isChroma() ? CHROMA_STEP : LUMA_STEP;
  float fromEye = length(toFace(macroblockPx) / EYE_RADII_MM);
  return (steps.x + steps.y * float(frequency)) * floor(clamp(2.0 * fromEye, 1.0, 4.0) + 12.0 * sqrt(uFall));
}

vec4 rows(vec2 px) {
  return transform(ivec2(1, 0), true) / HEADROOM + MID;
}

// A progressive file sends the blocks' mean luma first, then colour and finer frequencies scan by scan.
vec4 columns(vec2 px) {
  int frequency = (texel.x & 7) + (texel.y & 7);
  vec2 macroblockPx = (vec2(texel.x & ~15, 2 * (texel.y & ~7)) + 8.0) * CELL_PX;
  int scans = sweeps(macroblockPx, SCAN_SECONDS);
  float stepSize = quantiser(frequency, macroblockPx) / 255.0;
  vec4 kept = round(transform(ivec2(0, 1), true) * HEADROOM / stepSize) * stepSize;
  return kept * float(frequency < (1 << scans) >> int(isChroma())) / (HEADROOM * HEADROOM) + MID;
}

vec4 inverseColumns(vec2 px) {
  return transform(ivec2(0, 1), false) * HEADROOM + MID;
}

vec4 inverseRows(vec2 px) {
  return transform(ivec2(1, 0), false) * HEADROOM + MID;
}

vec4 unpack(vec2 px) {
  ivec2 tile = ivec2(texel.x & ~15, (texel.y & ~15) / 2);
  ivec2 block = texel >> 3 & 1;
  float y = texelFetch(uLast, tile + (texel & 7), 0)[block.x + 2 * block.y];
  vec2 chroma = (texelFetch(uLast, tile + ivec2(8, 0) + (texel & 15) / 2, 0).rg - MID) * CHROMA_SCALE;
  float green = -dot(chroma, LUMA_WEIGHTS.br) / LUMA_WEIGHTS.g;
  return vec4((y + vec3(chroma.y, green, chroma.x)) * falloff(0.5, 1.0, uFall), 1);
}

// An image map's polygon, dotted between its handles, and tinted on hover and press.
vec4 hotSpot(vec2 px) {
  vec2 point = abs(px - snapped(PUPIL_CENTRE)) / CELL_PX;
  point = point.x > point.y ? point : point.yx;
  vec2 corner = floor((0.8 * extent(uLimbusEllipse).y / CELL_PX - 3.0 * uPress) * OCTAGON_CORNER) + 0.5;
  float outside = max(point.x - corner.x, point.x + point.y - corner.x - corner.y);
  float line = step(abs(outside), 0.5) * max(mod(floor(point.y), 2.0), uHover);
  float handle = step(boxDistance(point - corner, vec2(1.5)), 0.0);
  float tint = step(outside, 0.0) * (0.2 * uHover + 0.3 * uPress);
  return vec4(HOT_SPOT, 1) * max(max(line, handle), tint) * signCover(px);
}

float dotPx() {
  return max(round(0.6 * CELL_PX), 1.0);
}

Quad tooltipBox(int index) {
  vec2 tip = snapped(onEllipse(uPupilEllipse, vec2(0, -1)));
  return when(uHover > 0.5, box(tip - dotPx() * vec2(0.5, 26.5), dotPx() * vec2(33.5, 7.5)));
}

vec4 tooltip(vec2 px) {
  return vec4(TOOLTIP * step(boxDistance(local, quad.halfSize), -dotPx()), 1) * step(0.5, signCover(px));
}

Quad altText(int index) {
  Quad letter = word(ALT_TEXT[index], index, ALT_TEXT.length(), tooltipBox(0).centre, dotPx());
  letter.colour.rgb *= 0.0;
  return when(uHover > 0.5, letter);
}
