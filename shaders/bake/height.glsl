// A bake's first pass stores a height from 0 to 1 in two channels, and its second takes the slopes.

vec2 packHeight(float height) {
  float steps = clamp(height, 0.0, 1.0) * 255.0;
  return vec2(floor(steps) / 255.0, fract(steps));
}

// Columns wrap round.
vec4 fetchDraft(sampler2D draft, ivec2 offset) {
  ivec2 size = textureSize(draft, 0);
  ivec2 texel = ivec2(gl_FragCoord.xy) + offset;
  return texelFetch(draft, ivec2((texel.x + size.x) & (size.x - 1), clamp(texel.y, 0, size.y - 1)), 0);
}

float draftHeight(sampler2D draft, ivec2 offset) {
  return dot(fetchDraft(draft, offset).xy, vec2(1.0, 1.0 / 255.0));
}

vec2 slopePerTexel(sampler2D draft) {
  return 0.5 * vec2(
    draftHeight(draft, ivec2(1, 0)) - draftHeight(draft, ivec2(-1, 0)),
    draftHeight(draft, ivec2(0, 1)) - draftHeight(draft, ivec2(0, -1))
  );
}
