// The era's screen, as the cornea and the lens mirror it.

// Display-encoded, which is close to the square root of its light.
uniform sampler2D uPicture;
// From a direction to the panel's plane, where its edges are at ±1 after dividing by z.
uniform mat3 uKeyFrame;
uniform vec3 uKeyRadiance;
// 1 where the key light is a plain disc.
uniform float uKeyRound;

// A screen dims toward its edges, and spills a little light round itself.
const float EDGE_DIMMING = 0.3;
// The mean of x² + y² over a panel, so that the dimming takes nothing from its whole light.
const float MEAN_REACH = 0.67;
const float SPILL = 0.04;
// It stands close to the eye, so its sides bow more than a distant panel's would.
const float BOW = 0.085;

vec2 onPanel(mat3 frame, vec3 direction) {
  vec3 seen = frame * direction;
  return seen.xy / max(seen.z, 1e-3);
}

// Coverage of a rounded panel whose edges are blurred by `blur` of its half-size.
float panel(vec2 p, float roundness, float blur) {
  vec2 q = abs(p) - 1.0 + roundness;
  return falloff(-blur, blur, length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - roundness);
}

vec3 screenRadiance(vec3 direction, float blurRadians) {
  vec2 p = onPanel(uKeyFrame, direction);
  float screen = 1.0 - uKeyRound;
  p *= 1.0 + screen * BOW * (min(dot(p, p), 3.0) - 1.0);
  float blur = blurRadians / uLightSpread.x;
  float coverage = panel(p, clamp(blur, max(uKeyRound, 0.06), 1.0), blur);
  vec3 picture = vec3(0.0);
  if (coverage > 0.0) picture = textureLod(uPicture, 0.5 + vec2(0.5, -0.5) * p, log2(0.8 * blur * PICTURE_SIZE.y)).rgb;
  float dimming = (1.0 + MEAN_REACH * EDGE_DIMMING) / (1.0 + EDGE_DIMMING * dot(p, p) * screen);
  return uKeyRadiance * dimming * (picture * picture * coverage + screen * SPILL * dimming * dimming);
}
