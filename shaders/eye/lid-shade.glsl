// What the lids and lashes do to the globe: shade it, cut its reflections, and hold a line of tears.

const float LID_THICKNESS_MM = 2.4;
const float LASH_SHELF_MM = 3.2;
const float MENISCUS_MM = 0.3;

// The share of a light that clears both margins. `gapMm` is the distance to the upper and the lower.
float clearsLids(vec2 gapMm, vec3 light, float spread) {
  vec2 rise = vec2(light.y - vSlopes.x * light.x, vSlopes.y * light.x - light.y) / max(light.z, 0.3);
  vec2 overhangMm = vec2(1.0, 0.45) * LID_THICKNESS_MM * mix(0.4, 1.0, smoothstep(2.0, 7.0, gapMm.x + gapMm.y));
  vec2 penumbraMm = overhangMm * (0.25 + spread);
  vec2 clear = smoothstep(-penumbraMm, penumbraMm, gapMm - overhangMm * rise);
  return clear.x * clear.y;
}

Illumination underLids(vec2 gapMm) {
  float underUpper = smoothstep(-1.2, 4.4, gapMm.x);
  float open = mix(0.1, 1.0, underUpper) * mix(0.55, 1.0, smoothstep(-0.5, 1.6, gapMm.y));
  // The corners lie deep between the lids, but face the same lights.
  open = mix(open, 0.55, 0.6 * smoothstep(10.0, 13.0, -vPlace.x) * smoothstep(0.0, 0.9, gapMm.x));
  float key = clearsLids(gapMm, uKeyDirection, uLightSpread.x);
  float lamp = clearsLids(gapMm, uLampDirection, uLightSpread.y);
  vec3 pool = vPool * open * mix(vec3(1.14, 0.96, 0.9), vec3(1.0), open);
  return Illumination(uKeyColour * key * pool, uLampColour * lamp * pool, uRoomColour * pool * 1.25);
}

// The share of a mirrored ray that escapes past the upper lid and through its comb of lashes.
float escapesLids(vec2 p, vec2 gapMm, vec3 mirrored) {
  vec2 lean = mirrored.xy / max(mirrored.z, 0.2);
  vec2 atLashes = p + lean * LASH_SHELF_MM;
  float belowMargin = gapMm.x - lean.y * LASH_SHELF_MM;
  float comb = atLashes.x * (2.3 + 0.14 * belowMargin) + 0.1 * belowMargin * belowMargin;
  float lashes = noise(vec2(comb, 0.5 + 0.25 * belowMargin));
  float blur = 0.2 + 5.0 * uPixelMm;
  float throughLashes = smoothstep(-blur, blur, 0.75 * belowMargin + lashes - 0.1);
  return throughLashes * smoothstep(-1.6, -0.8, belowMargin) * smoothstep(-0.5, 0.5, gapMm.y + lean.y);
}

// The meniscus curves up from the globe to each lid, so somewhere across it faces every light.
vec3 tearLine(vec2 p, vec2 gapMm, vec3 normal) {
  float beads = noise(vec2(p.x * 2.1, 4.5));
  float swell = noise(vec2(p.x * 0.6, 9.5));
  float line = bell((gapMm.y - MENISCUS_MM * (0.48 + 0.1 * swell)) / max(0.05 + 0.02 * beads, uPixelMm));
  float sideways = 0.75 * normal.x + 0.2 * beads + 0.16 * swell;
  vec3 caught = uKeyColour * bell((sideways - uKeyHalfway.x) / 0.2) + uLampColour * bell((sideways - uLampHalfway.x) / 0.2);
  float energy = 0.05 / max(0.05, uPixelMm) * smoothstep(0.3, 1.5, gapMm.x);
  return line * energy * square(saturate(0.62 + 0.7 * beads + 0.4 * swell)) * (1.1 * caught + 0.6 * uRoomColour);
}
