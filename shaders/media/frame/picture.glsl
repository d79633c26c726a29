const vec3 LUMA_WEIGHTS = vec3(0.299, 0.587, 0.114); // ITU-R BT.601.

float luma(vec3 colour) {
  return dot(colour, LUMA_WEIGHTS);
}

vec4 scene(vec2 px) {
  return textureLod(uScene, px * uSceneUv, 0.0);
}

// Unfiltered, which is far cheaper on a software renderer.
vec4 fetch(sampler2D layer, ivec2 at) {
  return texelFetch(layer, clamp(at, ivec2(0), textureSize(layer, 0) - 1), 0);
}

vec4 sceneTexel(vec2 px) {
  return fetch(uScene, ivec2(px / TRACED_PX));
}

ivec2 cellAt(vec2 px) {
  return ivec2(px / CELL_PX);
}

// The share of the previous frame left by a decay with this time constant.
float remaining(float decaySeconds) {
  return exp(-uElapsed / decaySeconds);
}
