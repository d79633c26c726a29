// 2013. The face is laid out as a quadtree of interface parts, which splits wherever the picture has
// detail, and the iris is a dial.
const vec3 BLACK = vec3(0.04, 0.04, 0.09), NAVY = vec3(0.09, 0.08, 0.18), ACCENT = vec3(0.1, 0.82, 0.76);

#include flat-interface/kit.glsl
#include flat-interface/dial.glsl

const int SKIN[] = int[](0x17142e, 0x2c1c45, 0x522558, 0x86305f, 0xbd415e, 0xea5d5a, 0xff8363, 0xffa678, 0xffc697, 0xffe2be);
const int WHITE[] = int[](0x222450, 0x394480, 0x5870ad, 0x7fa1d4, 0xa5c6ea, 0xc3def5, 0xd8ebfa, 0xe8f4fd, 0xf3faff, 0xf3faff);

// A tile with more detail than this splits in four; the largest split soonest.
const vec3 SPLIT_DETAIL = vec3(0.07, 0.095, 0.115);

// A node of the tree holds its mean tone, its detail, its share of the globe and its share of hair.
vec4 survey(vec2 px) {
  vec4 sum = vec4(0);
  float lightest = 0.0;
  for (int tap = 0; tap < 9; tap++) {
    vec4 seen = sceneTexel(px + vec2(tap % 3 - 1, tap / 3 - 1) * CELL_PX / 3.0);
    sum += seen / 9.0;
    lightest = max(lightest, luma(seen.rgb));
  }
  // Lashes are drawn apart, so the tone leans toward the skin between them.
  float grey = luma(sum.rgb);
  vec4 node = vec4(grey, 0.0, sum.a, 1.0 - grey / (lightest + 0.05));
  // Backlash: a node ignores changes this small, so the eye's tremor moves no part.
  vec4 slack = vec4(0.01 + 0.15 * node.w, 0.04, 0.2, 0.1) * step(uElapsed, 1.0);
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
  if (node.y > SPLIT_DETAIL.x) node = fetch(uTree2, texel >> --level);
  if (level == 2 && node.y > SPLIT_DETAIL.y) node = fetch(uTree1, texel >> --level);
  if (level == 1 && node.y > SPLIT_DETAIL.z) node = fetch(uTree0, texel >> --level);
  ivec2 tile = texel >> level;
  vec3 luck = hash(ivec3(tile, level));
  bool globe = node.z > 0.5;
  float fromEye = length(toFace((vec2(tile) + 0.5) * float(1 << level) * CELL_PX) * vec2(0.052, 0.07));
  float tone = globe ? 11.5 * node.x : 15.0 * sqrt(node.x) - 2.5 - 4.2 * smoothstep(0.55, 1.45, fromEye) * sqrt(node.x * 2.5);
  int shade = clamp(int((tone + 0.6 * luck.z) * (1.0 - uFall)), 0, 9);
  // Striding through the kit keeps any part from standing beside its twin.
  int part = (3 * tile.x + 5 * tile.y + int(2.0 * luck.x)) % 7 + ivec4(0, 0, 3, 9)[level];
  bool accented = shade > 2 && luck.y < 0.035 * float(level);
  return vec4(unpacked(globe ? WHITE[shade] : SKIN[shade]), float(level + 4 * part + 64 * int(accented)) / 255.0);
}

vec4 assemble(vec2 px) {
  ivec2 cell = cellAt(px);
  vec4 tile = texelFetch(uTiles, cell, 0);
  int code = int(tile.a * 255.0 + 0.5), level = code & 3;
  float tilePx = CELL_PX * float(1 << level);
  vec2 centre = (vec2(cell >> level) + 0.5) * tilePx;
  // Parts spring into place in a wave from the eye, overshooting a little, and shrink away on Enter.
  float early = saturate(1.0 - 3.5 * uArrival + 0.09 * length(toFace(centre)));
  float size = max(1.0 - early * early * (2.7 * early - 1.7) - uFall, 0.01);
  vec2 inTile = clamp((px - centre) / size, 0.5 - 0.5 * tilePx, 0.5 * tilePx - 0.5);
  vec3 shares = texelFetch(uKit, ivec2(inTile + vec2(float(code >> 2 & 15) + 0.5, 1.5) * tilePx), 0).rgb;

  bool accented = code > 63;
  vec3 card = tile.rgb, shadow = card * (vec3(0.4, 0.5, 0.36) * (card - 1.0) - 0.06);
  vec3 ink = accented ? ACCENT - card : (1.5 + 0.3 * float(level)) * shadow;
  vec3 paper = mix(0.3 * card, 1.0 - card, accented ? 1.0 : min(1.5 * card.g * card.g + 0.25 * card.r, 1.0));
  return vec4(card + mat3(-shadow, ink - shadow, paper - shadow) * shares + shadow, 1);
}

const int LID_PIECES = 64, LASH_PIECES = 6, UPPER_LASHES = 42;

// A lash sweeps outward as it grows, as far as the picture has hair beyond its root.
Quad lashPiece(int lash, float grown) {
  bool upper = lash < UPPER_LASHES;
  float along = upper ? 0.28 + 0.0135 * float(lash) : 0.022 * float(lash - UPPER_LASHES) + 0.35;
  vec2 out_ = uFacePxPerMm * vec2(0.7 * (along - 0.47), upper ? clamp(2.4 - 6.0 * uBlink, -1.0, 1.0) : -1.0);
  vec2 root = onLid(int(!upper), along) + (upper ? 0.0 : 1.1) * out_;
  float lengthMm = upper ? 1.3 : 0.8;
  for (float tap = 0.5; tap < 2.5; tap += 0.25) lengthMm += 0.55 * textureLod(uTree0, (root + tap * out_) * uTree0Uv, 0.0).w;
  lengthMm *= 1.0 - 0.3 * float(lash & 1);
  vec2 sweep = uFacePxPerMm * (along - 0.45) * vec2(2.2, -0.6 * sign(out_.y) * step(0.45, along));
  float next = grown + 1.0 / float(LASH_PIECES);
  return line(root + lengthMm * grown * (out_ + grown * sweep), root + lengthMm * next * (out_ + next * sweep), (upper ? 0.115 : 0.065) * (1.0 - 0.75 * grown) * uFacePxPerMm, vec4(NAVY, 1));
}

Quad outline(int index) {
  int lid = 1 - index / LID_PIECES, piece = index - 2 * LID_PIECES;
  if (lid < 0) return lashPiece(piece / LASH_PIECES, float(piece % LASH_PIECES) / float(LASH_PIECES));
  float along = float(index % LID_PIECES) / float(LID_PIECES);
  vec2 lift = vec2(0, lid == 0 ? 0.16 * uFacePxPerMm * sin(PI * along) : 0.0);
  return line(onLid(lid, along) + lift, onLid(lid, along + 1.0 / float(LID_PIECES)) + lift, 0.5 * CELL_PX + lift.y, vec4(lid == 0 ? NAVY : unpacked(SKIN[4]), 1));
}
