// Steps that several media share.
const float DODGE_KNEE = 0.14;
const vec3 DODGE_TINT = vec3(0.88, 1.14, 0.8); // A dark brown, merely brightened, looks like rust.
const int BLUR_TAPS = 12;

// Dodges the dark iris, as a printer would, so that its relief survives a coarse medium. Shade gains
// most and the pupil nothing. Skin is met halfway, so that it keeps both its depth and its detail.
// Enter ends by fading the whole exposure.
vec3 exposed(vec4 seen, vec2 px, float irisLift) {
  float iris = seen.a * falloff(0.85, 1.02, length(inEllipse(uLimbusEllipse, px)));
  iris *= smoothstep(0.92, 1.06, length(inEllipse(uPupilEllipse, px)));
  vec3 colour = saturate(seen.rgb * mix(sqrt(uSkinGain), 1.0, seen.a));
  float tone = luma(colour);
  float dodge = iris * irisLift * max(1.1 - 1.6 * tone, 0.0) / (tone + DODGE_KNEE);
  return colour * (1.0 + dodge * DODGE_TINT) * (1.0 - uFall * uFall);
}

// A traced pixel, and the mean of four neighbours.
mat2x4 withNeighbours(vec2 px, float radiusPx) {
  int reach = int(max(radiusPx / TRACED_PX, 1.0));
  ivec2 last = textureSize(uScene, 0) - 1;
  ivec2 at = min(ivec2(px / TRACED_PX), last), low = max(at - reach, 0), high = min(at + reach, last);
  vec4 around = texelFetch(uScene, ivec2(low.x, at.y), 0) + texelFetch(uScene, ivec2(high.x, at.y), 0);
  around += texelFetch(uScene, ivec2(at.x, low.y), 0) + texelFetch(uScene, ivec2(at.x, high.y), 0);
  return mat2x4(texelFetch(uScene, at, 0), 0.25 * around);
}

// An unsharp mask: the pixel with its difference from its neighbours amplified, most on the globe.
vec4 sharpened(mat2x4 seen, float amount) {
  return seen[0] + vec4(1, 1, 1, 0) * amount * (0.7 + 1.3 * seen[0].a) * luma(seen[0].rgb - seen[1].rgb);
}

vec4 sharpened(vec2 px, float radiusPx, float amount) {
  return sharpened(withNeighbours(px, radiusPx), amount);
}

// Thresholds spread as evenly as error diffusion's dots: Roberts's R2 sequence, folded.
float scatter(ivec2 at) {
  return abs(2.0 * fract(dot(vec2(at), vec2(0.7548777, 0.5698403))) - 1.0);
}

// Rounds to a multiple of 1 / `steps`. With less than full `dither`, flat bands appear.
float quantised(float value, float steps, float threshold, float dither) {
  return floor(value * steps + mix(0.5, threshold, dither)) / steps;
}

// How many top-to-bottom sweeps have passed this height since the era arrived.
int sweeps(vec2 px, float sweepSeconds) {
  return int(uArrival / sweepSeconds + min(px.y / uCanvasPx.y, 0.999));
}

// The last layer's mean over a disc, weighted toward its middle.
vec4 discMean(vec2 px, float reachPx, int taps) {
  vec4 sum = vec4(0);
  for (int tap = 0; tap < taps; tap++) {
    float angle = GOLDEN_ANGLE * float(tap);
    float radiusPx = reachPx * (float(tap) + 0.5) / float(taps);
    sum += textureLod(uLast, (px + radiusPx * vec2(cos(angle), sin(angle))) * uLastUv, 0.0);
  }
  return sum / float(taps);
}

// Whole passes, each on the last layer drawn.

vec4 blur(vec2 px) {
  return discMean(px, 2.0 * TEXEL_PX.y, BLUR_TAPS);
}

vec4 showCells(vec2 px) {
  return texelFetch(uLast, cellAt(px), 0);
}

vec4 showSmooth(vec2 px) {
  return textureLod(uLast, px * uLastUv, 0.0);
}
