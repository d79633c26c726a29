// What a wet surface mirrors: the era's screen, the lamp and the room.

uniform sampler2D uPicture;
// From a direction to each panel's plane, where its edges are at ±1 after dividing by z.
uniform mat3 uKeyFrame;
uniform mat3 uLampFrame;
uniform vec3 uKeyRadiance;
uniform vec3 uLampRadiance;
// 1 where the key light is a plain disc.
uniform float uKeyRound;

// Coverage of a panel whose edges are blurred by `blur` of its half-size.
float panel(vec3 seen, float roundness, float blur) {
  vec2 p = abs(seen.xy) / max(seen.z, 1e-3);
  float edge = length(max(p - 1.0 + roundness, 0.0)) - roundness;
  return falloff(-blur, blur, edge + min(max(p.x, p.y) - 1.0 + roundness, 0.0));
}

vec3 screenRadiance(vec3 direction, float blurRadians) {
  vec3 seen = uKeyFrame * direction;
  float blur = blurRadians / uLightSpread.x;
  vec2 uv = 0.5 + vec2(0.5, -0.5) * seen.xy / max(seen.z, 1e-3);
  vec3 picture = textureLod(uPicture, uv, log2(blur * PICTURE_SIZE.y * 0.7)).rgb;
  // A screen dims toward its edges, and spills a little light round itself.
  float offCentre = dot(uv - 0.5, uv - 0.5);
  vec3 face = picture * picture * panel(seen, max(uKeyRound, 0.16), blur) / (1.0 + 1.3 * offCentre * (1.0 - uKeyRound));
  return uKeyRadiance * (face + (1.0 - uKeyRound) * 0.05 / square(1.0 + 1.6 * offCentre));
}

vec3 lampRadiance(vec3 direction, float blurRadians) {
  return uLampRadiance * panel(uLampFrame * direction, 0.45, blurRadians / uLightSpread.y);
}

// A dim room: a ceiling, a doorway on either side, and the visitor's own lit cheek and nose.
vec3 roomRadiance(vec3 direction) {
  float ceiling = smoothstep(0.1, 0.55, direction.y);
  float doorways = bell((abs(direction.x + 0.03) - 0.9) / 0.055) * bell((direction.y - 0.12) / 0.3);
  float face = falloff(0.1, 0.55, direction.z + 0.25 * (direction.y + direction.x));
  return uRoomColour * (0.2 + 2.4 * ceiling * vec3(0.85, 0.95, 1.2) + 5.0 * doorways + face * vec3(2.2, 1.3, 1.0));
}

// A glint off a small wet curve, which shrinks any light to a soft spot.
vec3 glint(vec3 normal) {
  vec2 misses = vec2(length(normal - uKeyHalfway), length(normal - uLampHalfway));
  vec2 spots = 0.8 / square(1.0 + misses * misses / 0.014);
  return spots.x * uKeyColour + spots.y * uLampColour;
}
