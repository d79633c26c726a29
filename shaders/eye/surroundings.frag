// All that the cornea mirrors, as on a ball seen from the camera: the screen, the lamp and the room.
#include ../common/noise.glsl
#include ../common/lights.glsl
#include optics.glsl
#include screen.glsl
#include mirror-map.glsl

uniform mat3 uLampFrame;
uniform vec3 uLampRadiance;

in vec2 vUv;
out vec4 fragColour;

// The lens is focused on the iris, not on the images that lie behind it.
const float LEAST_BLUR_RADIANS = 0.02;
const vec3 WALL = vec3(5.6, 6.2, 7.0);
const float LASHES_MIRRORED = 17.0;
const vec3 LIT_SKIN = vec3(1.5, 0.82, 0.6);

// A lamp wider than a bulb is a curtained window, brightest toward the sky.
vec3 lampRadiance(vec3 direction, float blurRadians) {
  vec2 p = onPanel(uLampFrame, direction);
  float window = ramp(0.07, 0.14, uLightSpread.y);
  float glazingBar = mix(0.3, 1.0, ramp(0.03, 0.14, abs(p.y - 0.15)));
  float view = mix(0.2, 1.6, ramp(-0.9, 0.6, p.y)) * (1.0 + 0.35 * noise(3.0 * p.x)) * glazingBar;
  return uLampRadiance * panel(p, mix(1.0, 0.3, window), blurRadians / uLightSpread.y) * mix(1.0, view, window);
}

// Pale walls, with a doorway and pictures, and a ceiling above dark furniture.
// The corner where the camera stands is unlit.
vec3 roomRadiance(vec3 direction) {
  float azimuth = atan(direction.x, direction.z + 1e-6);
  float height = direction.y / max(length(direction.xz), 1e-3);
  float furniture = 0.16 * noise(floor(4.3 * azimuth) + 3.0) + 0.13;
  float hangings = 1.0 + 0.6 * noise(5.0 * azimuth + 11.0 * floor(2.0 * height + 0.3 * azimuth));
  float ceiling = ramp(0.5, 0.56, height * cos(azimuth - 0.5));
  float wall = ramp(-0.04, 0.04, height - furniture) * mix(hangings, 1.7, ceiling);
  return uRoomColour * (0.06 + WALL * wall * falloff(0.72, 0.99, direction.z));
}

// The visitor's own nose and cheek, lit by the screen.
vec4 ownFace(vec3 direction) {
  float nose = -direction.x - 0.55 * direction.y - 1.15 * direction.z - 0.2;
  float cheek = -direction.y - 1.1 * direction.z - 0.3;
  // The lower lashes stand against the cheek.
  float lashes = bell(noise(LASHES_MIRRORED * direction.x * (1.0 - 0.4 * cheek)), 0.3) * ramp(0.0, 0.35, cheek);
  vec3 skin = LIT_SKIN * (0.26 * uKeyColour + 0.5 * uRoomColour) * (1.0 - 0.9 * lashes);
  return vec4(skin, ramp(-0.08, 0.08, max(nose, cheek)));
}

void main() {
  vec2 lean = STEEPEST_LEAN * (2.0 * vUv - 1.0);
  float facing = sqrt(saturate(1.0 - dot(lean, lean)));
  vec3 direction = mirroredView(vec3(lean, facing));
  float blurRadians = max(LEAST_BLUR_RADIANS, 2.0 * fwidth(vUv.x));
  vec4 face = ownFace(direction);
  vec3 radiance = mix(roomRadiance(direction), face.rgb, face.a) +
    screenRadiance(direction, blurRadians) + lampRadiance(direction, 1.6 * blurRadians);
  fragColour = vec4(sqrt(corneaReflectance(facing) * radiance / BRIGHTEST_REFLECTION), 1.0);
}
