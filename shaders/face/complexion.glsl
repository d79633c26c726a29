// The skin's colour and shine over millimetres. Anything finer is in the bake.

// 0 is the lightest skin and 1 the deepest.
uniform float uSkinDepth;

const vec3 BARE_SKIN = vec3(0.8, 0.69, 0.592);
// Optical depth of a unit of each pigment, in red, green and blue.
const vec3 MELANIN = vec3(0.76, 1.015, 1.315);
const vec3 BLOOD = vec3(0.04, 0.37, 0.29);
const vec3 VEINS = vec3(0.24, 0.17, -0.01);
const vec2 MELANIN_RANGE = vec2(0.47, 2.3);
const float RESTING_BLOOD = 0.34;
// The camera's shoulder would bleach the fairest skin to chalk.
const vec3 FAIREST_TINT = vec3(0.74, 0.7, 0.665);
// Some light turns back before it meets any pigment. Without it, deep skin's shadows would be pure red.
const vec3 BACKSCATTER = vec3(0.004, 0.012, 0.016);
// A full sheen would turn it to pearl, and the deepest skin to leather.
const float FAIREST_OIL = 0.7;
const float DEEPEST_OIL = 0.8;

// 0 up to a middle tone, and 1 for the deepest.
float deepSkin() {
  return ramp(0.4, 1.0, uSkinDepth);
}

// 0 from a middle tone on, and nearly 1 for the fairest.
float fairSkin() {
  return falloff(-0.05, 0.3, uSkinDepth);
}

float underBrow(vec2 p) {
  return bell(p.y - BROW_ARCH_MM.y + square(p.x - BROW_ARCH_MM.x) / BROW_ARCH_MM.z, 4.0) * bell(p.x + 1.0, 17.0);
}

// The skin is pale and damp here.
float belowTearLake(vec2 p) {
  return mound(p, INNER_CORNER_MM - 0.9, vec2(3.0));
}

// Sallow at the brow, pink on the nose, cheek and temple, and violet where it thins round the lids.
vec3 skinAlbedo(vec2 p) {
  const vec2 CORNER_RADII_MM = vec2(3.5, 3.0);
  float lids = mound(p, vec2(-1.0, -0.5), vec2(16.0, 8.0));
  float corners = mound(p, INNER_CORNER_MM, CORNER_RADII_MM) + mound(p, OUTER_CORNER_MM, CORNER_RADII_MM);
  float tearTrough = mound(p, vec2(-9.5, -7.0), vec2(6.5, 3.2)) + 0.3 * mound(p, vec2(-12.0, 4.0), vec2(4.0));
  float cheekAndNose = ramp(4.0, 18.0, -p.y) + ramp(14.0, 24.0, -p.x);
  float besideNose = mound(p, vec2(-21.0, 9.0), vec2(7.0));
  float temple = ramp(6.0, 18.0, p.x);
  float aboveBrow = ramp(15.0, 22.0, p.y);
  float underBrowHair = underBrow(p);
  float fair = fairSkin();

  float melanin = mix(MELANIN_RANGE.x, MELANIN_RANGE.y, uSkinDepth * (0.82 + 0.18 * uSkinDepth));
  melanin += sqrt(melanin) * ((0.24 - 0.06 * deepSkin()) * lids - 0.16 * belowTearLake(p) + 0.15 * (1.0 - 0.7 * lids) * noise(p / 4.5)) + 0.3 * underBrowHair;
  float flush = 0.17 * cheekAndNose + 0.08 * temple + 0.14 * corners + 0.16 * (besideNose + aboveBrow);
  // A full flush makes fair lids look sore, and veins show less through deep ones.
  float blood = RESTING_BLOOD + flush - 0.07 * fair * lids + 0.15 * (1.0 - 0.6 * lids) * noise(p / 3.3 + 9.0);
  float veins = (1.2 - 0.7 * deepSkin()) * lids + 0.16 * tearTrough + 0.8 * underBrowHair;
  vec3 unabsorbed = exp(-melanin * MELANIN - blood * BLOOD - veins * VEINS);
  return BARE_SKIN * mix(vec3(1.0), FAIREST_TINT, fair) * unabsorbed + deepSkin() * BACKSCATTER;
}

float oiliness(vec2 p) {
  float besideNose = mound(p, vec2(-17.0, -2.0), vec2(5.0, 11.0));
  float temple = ramp(7.0, 14.0, p.x);
  float aboveLashes = mound(p, vec2(-1.0, -3.4), vec2(12.0, 2.2));
  float foreheadAndCheek = ramp(14.0, 26.0, abs(p.y));
  float lidDome = mound(p, vec2(1.5, -1.0), vec2(8.0, 4.5));
  float socketRim = mound(p, vec2(9.0, -10.5), vec2(7.0, 4.0));
  float dryness = 0.6 * foreheadAndCheek + 0.62 * besideNose + 0.5 * lidDome + 0.4 * socketRim + 0.25 * temple + 1.5 * underBrow(p);
  float patches = 0.5 * noise(p / 3.2 + 4.0) + 0.35 * noise(p / 7.0);
  float oil = max(0.95 + patches + 0.6 * aboveLashes + 0.9 * belowTearLake(p) - dryness, 0.2);
  return oil * mix(1.0, FAIREST_OIL, fairSkin()) * mix(1.0, DEEPEST_OIL, deepSkin());
}
