// The lids' margins and the lashes are finer than any tile, so they are drawn as lines.
const int LID_PIECES = 64;
const int LASH_PIECES = 6;
const int UPPER_LASHES = 42;
// A lash loses this share of its width by the tip.
const float LASH_TAPER = 0.8;

// A row of lashes: where along the lid it starts, its spacing, its least length and its roots' radius.
const vec4 UPPER_ROW = vec4(0.28, 0.0135, 1.3, 0.115);
const vec4 LOWER_ROW = vec4(0.35, 0.022, 1.3, 0.075);

// How much hair the picture has along a line from a root.
float hairAlongMm(vec2 root, vec2 outward) {
  float lengthMm = 0.0;
  for (float mm = 0.5; mm < 2.5; mm += 0.25) {
    lengthMm += 0.55 * textureLod(uTree0, (root + mm * outward) * uTree0Uv, 0.0).w;
  }
  return lengthMm;
}

// A lash sweeps away from the middle as it grows, and is longer where the picture has more hair.
Quad lashPiece(int lash, float grown) {
  bool upper = lash < UPPER_LASHES;
  vec4 row = upper ? UPPER_ROW : LOWER_ROW;
  vec3 luck = hash(ivec3(lash)) - 0.5;
  float along = row.x + row.y * float(lash % UPPER_LASHES) + 0.005 * luck.x;
  float rise = upper ? clamp(2.4 - 6.0 * uBlink, -1.0, 1.0) : -1.0;
  float aside = along - 0.42 + 0.04 * luck.y;
  vec2 outward = uFacePxPerMm * vec2(0.7 * aside, rise);
  vec2 sweep = uFacePxPerMm * vec2(2.2 * aside, -0.6 * rise * abs(aside));
  vec2 root = onLid(int(!upper), along) + (upper ? 0.0 : 0.12) * outward;
  float lengthMm = (row.z + hairAlongMm(root, outward)) * ((lash % 2 == 0 ? 1.0 : 0.74) + 0.2 * luck.z);

  float next = grown + 1.0 / float(LASH_PIECES), rootPx = row.w * uFacePxPerMm;
  vec2 from = root + lengthMm * grown * (outward + grown * sweep);
  vec2 to = root + lengthMm * next * (outward + next * sweep);
  Quad piece = line(from, to, rootPx * (1.0 - LASH_TAPER * grown), swatch(0));
  piece.data.y = 0.5 * LASH_TAPER * rootPx / (float(LASH_PIECES) * piece.halfSize.x);
  return piece;
}

// The lower margin, the upper, then the lashes. A margin is a cell wide, to cover the tiles' steps.
Quad outline(int index) {
  int lid = 1 - index / LID_PIECES, piece = index - 2 * LID_PIECES;
  if (lid < 0) return lashPiece(piece / LASH_PIECES, float(piece % LASH_PIECES) / float(LASH_PIECES));
  float along = float(index % LID_PIECES) / float(LID_PIECES);
  vec2 swell = vec2(0, lid == 0 ? 0.16 * uFacePxPerMm * sin(PI * along) : 0.0);
  float next = along + 1.0 / float(LID_PIECES);
  return line(onLid(lid, along) + swell, onLid(lid, next) + swell, 0.5 * CELL_PX + swell.y, swatch(4 * lid));
}
