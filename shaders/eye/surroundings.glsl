// What the cornea and the lens mirror: the era's screen, the lamp and the room.

// Display-encoded, which is close to the square root of its light.
uniform sampler2D uPicture;
// From a direction to each panel's plane, where its edges are at ±1 after dividing by z.
uniform mat3 uKeyFrame;
uniform mat3 uLampFrame;
uniform vec3 uKeyRadiance;
uniform vec3 uLampRadiance;
// 1 where the key light is a plain disc.
uniform float uKeyRound;

// A screen dims toward its edges, and spills a little light round itself.
const float EDGE_DIMMING = 0.3;
const float SPILL = 0.04;
// It stands close to the eye, so its sides bow more than a distant panel's would.
const float BOW = 0.11;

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
  float coverage = panel(p, clamp(blur, max(uKeyRound, 0.14), 1.0), blur);
  vec3 picture = vec3(0.0);
  if (coverage > 0.0) picture = textureLod(uPicture, 0.5 + vec2(0.5, -0.5) * p, log2(0.65 * blur * PICTURE_SIZE.y)).rgb;
  float dimming = 1.0 / (1.0 + EDGE_DIMMING * dot(p, p) * screen);
  return uKeyRadiance * dimming * (picture * picture * coverage + screen * SPILL * dimming * dimming);
}

// A lamp wider than a bulb is a window, with bars across it and a darker street below its sky.
vec3 lampRadiance(vec3 direction, float blurRadians) {
  vec2 p = onPanel(uLampFrame, direction);
  float window = ramp(0.1, 0.2, uLightSpread.y);
  float bars = bell(min(abs(p.x), 2.0 * abs(p.y - 0.1)), 0.2);
  float view = (1.0 - 0.85 * bars) * mix(0.3, 0.8, ramp(-0.7, 0.4, p.y));
  return uLampRadiance * panel(p, mix(1.0, 0.3, window), blurRadians / uLightSpread.y) * mix(1.0, view, window);
}

// A dim room: a pale wall above a desk, a doorway, and the visitor's own lit cheek and nose.
vec3 roomRadiance(vec3 direction) {
  float wall = ramp(-0.05, 0.25, direction.y) * falloff(0.8, 0.97, direction.z);
  float doorway = bell(direction.x - 0.68, 0.14);
  float face = falloff(0.05, 0.4, direction.z + 0.35 * (direction.y + 0.6 * direction.x));
  return uRoomColour * (0.06 + wall * (1.5 + 2.4 * doorway) * vec3(0.85, 1.0, 1.3) + face * vec3(2.0, 1.35, 1.1));
}
