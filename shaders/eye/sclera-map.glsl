uniform sampler2D uSclera;
uniform float uScleraLevel;

// Deep vessels, superficial vessels, and the conjunctiva's slope.
vec4 scleraMap(vec2 positionMm) {
  vec4 map = textureLod(uSclera, 0.5 + positionMm * (0.5 / SCLERA_REACH_MM), uScleraLevel);
  return vec4(map.xy, 2.0 * map.zw - 1.0);
}
