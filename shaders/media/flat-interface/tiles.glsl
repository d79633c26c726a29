// The quadtree. A node holds its mean tone, its detail, its share of the globe and its share of hair.

// The leaves, from 3×3 traced pixels each.
vec4 survey(vec2 px) {
  vec4 mean = vec4(0);
  float lightest = 0.0, around = 0.0;
  for (int tap = 0; tap < 9; tap++) {
    vec2 offset = vec2(tap % 3 - 1, tap / 3 - 1) * CELL_PX / 3.0;
    vec4 seen = sceneTexel(px + offset);
    around += luma(sceneTexel(px + offset * vec2(1, 8)).rgb) / 9.0;
    mean += seen / 9.0;
    lightest = max(lightest, luma(seen.rgb));
  }
  float grey = luma(mean.rgb), hair = 1.0 - grey / (lightest + 0.05);
  // Above the eye, a fold is deepened to outlast the tiles. Below, the lashes are left to the outline.
  grey += (toFace(px).y > 0.0 ? 0.8 * min(grey - around, 0.0) : 0.5 * (lightest - grey)) * (1.0 - mean.a);
  vec4 node = vec4(grey * mix(uSkinGain, 1.0, mean.a), 0, mean.a, hair);
  // Backlash: a leaf ignores changes this small, so the eye's tremor moves no part.
  vec4 slack = vec4(0.015 + 0.15 * hair, 0, 0.2, 0.1) * step(uElapsed, 1.0);
  return clamp(fetch(uPrevious, texel), node - slack, node + slack);
}

// A parent's detail is its children's own, or how much they differ.
vec4 merge(vec2 px) {
  mat4 children;
  for (int child = 0; child < 4; child++) children[child] = fetch(uLast, 2 * texel + ivec2(child % 2, child / 2));
  vec4 node = children * vec4(0.25);
  children = transpose(children);
  node.y = max(0.5 * length(children[1]), length(children[0] - node.x) + 0.2 * length(children[2] - node.z));
  return node;
}

// Walks down to each cell's tile. Gives its swatch, and a byte for its level, its part and its accent.
vec4 choose(vec2 px) {
  int level = 3;
  vec4 node = fetch(uTree3, texel >> level);
  // The largest tiles need the least detail to split.
  if (node.y > 0.068) node = fetch(uTree2, texel >> --level);
  if (level == 2 && node.y > 0.085) node = fetch(uTree1, texel >> --level);
  if (level == 1 && node.y > 0.1) node = fetch(uTree0, texel >> --level);

  ivec2 tile = texel >> level;
  vec3 luck = hash(ivec3(tile, level));
  vec2 centre = (vec2(tile) + 0.5) * CELL_PX * float(1 << level);
  bool globe = node.z > 0.5 && distance(centre, onLid(0, 0.0)) > 2.6 * uFacePxPerMm; // The caruncle is flesh.
  float burn = 4.6 * smoothstep(0.2, 1.8, offCentre(centre));
  float tone = globe ? 12.8 * node.x : (15.0 - 1.5 * burn) * sqrt(node.x) - 2.3;
  int shade = clamp(int((tone + 0.6 * luck.z) * (1.0 - uFall)), 0, 9);
  // Striding through the seven parts that suit this size keeps any from standing beside its twin.
  int part = (3 * tile.x + 5 * tile.y + int(2.0 * luck.x)) % 7 + ivec4(0, 0, 3, 9)[level];
  bool accented = shade > 2 && luck.y < 0.035 * float(level);
  return vec4(swatch(shade + 10 * int(globe)).rgb, float(level + 4 * part + 64 * int(accented)) / 255.0);
}

// Copies each tile's part from the kit, in the tile's colours.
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

  // Each is a step from the card's colour. Shadows deepen its hue instead of greying it.
  bool accented = code > 63;
  vec3 card = tile.rgb, gutter = card * (vec3(0.4, 0.5, 0.36) * (card - 1.0) - 0.06);
  vec3 ink = accented ? ACCENT - card : (1.4 + 0.25 * float(level)) * gutter;
  vec3 paper = mix(0.4 * card, 1.0 - card, accented ? 1.0 : min(1.5 * card.g * card.g + 0.3 * card.r, 1.0));
  return vec4(card + gutter + mat3(-gutter, ink - gutter, paper - gutter) * shares, 1);
}
