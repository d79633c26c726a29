// 2013. The face is laid out as a quadtree of interface parts, which splits wherever the picture has
// detail, and the iris is a dial.
const vec3 BLACK = vec3(0.04, 0.04, 0.09), NAVY = vec3(0.09, 0.08, 0.18), ACCENT = vec3(0.1, 0.82, 0.76);

#include flat-interface/kit.glsl
#include flat-interface/dial.glsl

const int SKIN[] = int[](0x17142e, 0x3a1f45, 0x6b2a52, 0xa83555, 0xe04a55, 0xff6f5e, 0xff9470, 0xffb88c, 0xffd9b3, 0xfff0dc);
const int WHITE[] = int[](0x17142e, 0x2b2d55, 0x454f80, 0x6578a8, 0x8aa2cc, 0xb0c8e6, 0xd0e2f4, 0xe8f2fb, 0xffffff, 0xffffff);
const float SPLIT_DETAIL = 0.1;

// A node of the tree holds its mean tone, its detail, its share of the globe and the lie of its edges.
vec4 survey(vec2 px) {
  float tone = 0.0, globe = 0.0, darkest = 1.0, lightest = 0.0;
  vec2 lie = vec2(1e-6);
  for (int tap = 0; tap < 9; tap++) {
    vec2 at = px + vec2(tap % 3 - 1, tap / 3 - 1) * CELL_PX / 3.0;
    vec4 seen = sceneTexel(at);
    float grey = luma(seen.rgb);
    vec2 slope = vec2(luma(sceneTexel(at + vec2(TRACED_PX, 0)).rgb), luma(sceneTexel(at + vec2(0, TRACED_PX)).rgb)) - grey;
    lie += vec2(slope.y * slope.y - slope.x * slope.x, -2.0 * slope.x * slope.y);
    tone += grey / 9.0;
    globe += seen.a / 9.0;
    darkest = min(darkest, grey);
    lightest = max(lightest, grey);
  }
  vec4 node = vec4(tone, lightest - darkest, globe, fract(atan(lie.y, lie.x) / TAU + 1.0 / 16.0));
  // Backlash: a node ignores changes this small, so the eye's tremor moves no part.
  vec4 slack = vec4(0.01 + 0.2 * node.y, 0.04, 0.2, 0.1) * step(uElapsed, 1.0);
  return clamp(fetch(uPrevious, texel), node - slack, node + slack);
}

vec4 merge(vec2 px) {
  mat4 children;
  for (int child = 0; child < 4; child++) children[child] = fetch(uLast, 2 * texel + ivec2(child & 1, child >> 1));
  vec4 node = children * vec4(0.25);
  mat4 by = transpose(children);
  node.y = max(0.5 * length(by[1]), length(by[0] - node.x) + 0.2 * length(by[2] - node.z));
  return node;
}

vec3 unpacked(int colour) {
  return vec3(colour >> 16, colour >> 8 & 255, colour & 255) / 255.0;
}

// Each cell's tile: its colour, then its size, part and accent packed into a byte.
vec4 choose(vec2 px) {
  int level = 3;
  vec4 node = fetch(uTree3, texel >> 3);
  float arriving = 0.5 * falloff(0.0, 0.9, uArrival - 0.3 * hash(ivec3(texel >> 2, 9)).x + 0.2);
  if (node.y > 0.075 + arriving) node = fetch(uTree2, texel >> --level);
  if (level == 2 && node.y > 0.10 + arriving) node = fetch(uTree1, texel >> --level);
  if (level == 1 && node.y > 0.13 + arriving) node = fetch(uTree0, texel >> --level);
  vec3 luck = hash(ivec3(texel >> level, level));
  bool globe = node.z > 0.5;
  int shade = clamp(int(((globe ? 12.0 * node.x : 17.0 * node.x - 1.2) + 0.5 * luck.z) * (1.0 - uFall)), 0, 9);
  int part = level == 0 ? (node.y > 0.12 && !globe ? int(node.w * 7.99) : 8) : int(luck.x * 7.0) + ivec4(0, 0, 3, 9)[level];
  bool accented = level > 0 && shade > 2 && luck.y < 0.07;
  return vec4(unpacked(globe ? WHITE[shade] : SKIN[shade]), float(level + 4 * part + 64 * int(accented)) / 255.0);
}

vec4 assemble(vec2 px) {
  ivec2 cell = cellAt(px);
  vec4 tile = texelFetch(uTiles, cell, 0);
  int code = int(tile.a * 255.0 + 0.5), level = code & 3;
  vec3 shares = texelFetch(uKit, texel + ((ivec2(code >> 2 & 15, 1) - (cell >> level)) << level) * int(CELL_PX), 0).rgb;
  vec3 card = tile.rgb;
  vec3 ink = code > 63 ? ACCENT : level == 0 ? mix(card, NAVY, 0.8) : card * (0.35 + 0.55 * card);
  vec3 gutter = card * (0.55 + 0.33 * card);
  return vec4(gutter + mat3(card - gutter, ink - gutter, min(1.25 * card + 0.14 * card.r, 1.0) - gutter) * shares, 1);
}

Quad lidLine(int index) {
  int lid = 1 - index / 64;
  float along = float(index % 64) / 64.0;
  return line(onLid(lid, along), onLid(lid, along + 1.0 / 64.0), uFacePxPerMm * (lid == 0 ? 0.1 + 0.12 * sin(PI * along) : 0.07), vec4(NAVY, 1));
}
