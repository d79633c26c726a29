// The traced frame as it is.
vec4 clean(vec2 px) {
  return vec4(scene(px).rgb, 1.0);
}
