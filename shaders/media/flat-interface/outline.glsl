// The lids' margins and the lashes are finer than any tile, so they are drawn as lines.
const int LID_PIECES = 64, LASH_PIECES = 6, UPPER_LASHES = 42;

// A lash sweeps away from the middle as it grows, and is longer where the picture has more hair.
Quad lashPiece(int lash, float grown) {
  bool upper = lash < UPPER_LASHES;
  float along = upper ? 0.28 + 0.0135 * float(lash) : 0.35 + 0.022 * float(lash - UPPER_LASHES);
  vec3 luck = hash(ivec3(lash)) - 0.5;
  along += 0.005 * luck.x;
  float rise = upper ? clamp(2.4 - 6.0 * uBlink, -1.0, 1.0) : -1.0, aside = along - 0.42 + 0.04 * luck.y;
  vec2 outward = uFacePxPerMm * vec2(0.7 * aside, rise), sweep = uFacePxPerMm * vec2(2.2 * aside, -0.6 * rise * abs(aside));
  vec2 root = onLid(int(!upper), along) + (upper ? 0.0 : 1.1) * outward;
  float lengthMm = upper ? 1.3 : 0.8, next = grown + 1.0 / float(LASH_PIECES);
  for (float mm = 0.5; mm < 2.5; mm += 0.25) lengthMm += 0.55 * textureLod(uTree0, (root + mm * outward) * uTree0Uv, 0.0).w;
  lengthMm *= (lash % 2 == 0 ? 1.0 : 0.74) + 0.2 * luck.z;
  float rootPx = (upper ? 0.115 : 0.065) * uFacePxPerMm, thinning = 0.8 * rootPx / float(LASH_PIECES);
  Quad piece = line(root + lengthMm * grown * (outward + grown * sweep), root + lengthMm * next * (outward + next * sweep), rootPx * (1.0 - 0.8 * grown), swatch(0));
  piece.data.y = 0.5 * thinning / piece.halfSize.x;
  return piece;
}

// The lower margin, the upper, then the lashes. A margin is a cell wide, to cover the tiles' steps.
Quad outline(int index) {
  int lid = 1 - index / LID_PIECES, piece = index - 2 * LID_PIECES;
  if (lid < 0) return lashPiece(piece / LASH_PIECES, float(piece % LASH_PIECES) / float(LASH_PIECES));
  float along = float(index % LID_PIECES) / float(LID_PIECES);
  vec2 swell = vec2(0, lid == 0 ? 0.16 * uFacePxPerMm * sin(PI * along) : 0.0);
  return line(onLid(lid, along) + swell, onLid(lid, along + 1.0 / float(LID_PIECES)) + swell, 0.5 * CELL_PX + swell.y, swatch(4 * lid));
}
