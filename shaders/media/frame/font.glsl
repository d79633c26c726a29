// A 5×7 dot font. In a medium's file, "TEXT" is an array of character codes.
const int FIRST_CODE = 36;
const int DIGIT_ZERO = 48;
const vec2 GLYPH_DOTS = vec2(5, 7);
const float GLYPH_ADVANCE = 6.0;
const float FAR_DOTS = 9.0;

// Two numbers a character: its top four rows and its bottom three, five bits a row.
const int FONT[] = int[](
  0, 0, // Blank, as is every code before it.
  0xc6444, 0x2263, 0, 0, 0x21100, 0, 0, 0, 0, 0, // % '
  0, 0, 0x109f, 0x1080, 0, 0, 0x1f, 0, 0, 0x18c, // + - .
  0x444, 0x2200, 0x74675, 0x662e, 0x23084, 0x108e, 0x74422, 0x111f, 0xf8882, 0x62e, // / 0 1 2 3
  0x11952, 0x7c42, 0xfc3c1, 0x62e, 0x3221e, 0x462e, 0xf8444, 0x2108, 0x7462e, 0x462e, // 4 5 6 7 8
  0x7462f, 0x44c, 0x3180, 0x3180, 0, 0, 0, 0, 0, 0, // 9 :
  0, 0, 0, 0, 0, 0, 0x7463f, 0x4631, 0xf463e, 0x463e, // A B
  0x74610, 0x422e, 0xf4631, 0x463e, 0xfc21e, 0x421f, 0xfc21e, 0x4210, 0x74617, 0x462f, // C D E F G
  0x8c63f, 0x4631, 0x71084, 0x108e, 0x38842, 0xa4c, 0x8ca98, 0x5251, 0x84210, 0x421f, // H I J K L
  0x8eeb5, 0x4631, 0x8c735, 0x4e31, 0x74631, 0x462e, 0xf463e, 0x4210, 0x74631, 0x564d, // M N O P Q
  0xf463e, 0x5251, 0x7c20e, 0x43e, 0xf9084, 0x1084, 0x8c631, 0x462e, 0x8c631, 0x4544, // R S T U V
  0x8c635, 0x56aa, 0x8c544, 0x2a31, 0x8c544, 0x1084, 0xf8444, 0x221f // W X Y Z
);

// The digit of `value` in the place of 10^power, as a character code.
int digit(float value, int power) {
  return DIGIT_ZERO + int(abs(value) * pow(10.0, float(-power)) + 1e-3) % 10;
}

// A character with its bottom left corner at `corner`. Paint it with `lettering`.
Quad glyph(int code, vec2 corner, float dotPx) {
  Quad letter = box(corner + 0.5 * GLYPH_DOTS * dotPx, 0.5 * GLYPH_DOTS * dotPx);
  int at = 2 * max(code - FIRST_CODE, 0);
  letter.data = vec4(FONT[at], FONT[at + 1], dotPx, 0);
  return letter;
}

// Character `column` of a line of `count` that is centred on `centre`.
Quad word(int code, int column, int count, vec2 centre, float dotPx) {
  vec2 cornerDots = vec2(GLYPH_ADVANCE * (float(column) - 0.5 * float(count)) + 0.5, -0.5 * GLYPH_DOTS.y);
  return glyph(code, floor((centre + cornerDots * dotPx) / TEXEL_PX + 0.25) * TEXEL_PX, dotPx);
}

float dotLit(ivec2 at) {
  int rows = int(at.y < 3 ? quad.data.y : quad.data.x);
  int place = 5 * (at.y < 3 ? at.y : at.y - 3) + 4 - at.x;
  return float(at.x >= 0 && at.x < 5 && at.y >= 0 && (rows >> place & 1) > 0);
}

vec4 lettering(vec2 px) {
  return quad.colour * dotLit(ivec2((local + quad.halfSize) / quad.data.z));
}

// The same characters as a plotter would draw them: one thin line through neighbouring dots.
vec4 plotted(vec2 px) {
  vec2 place = (local + quad.halfSize) / quad.data.z;
  // The nearest dot, and the three others round this pixel.
  ivec2 near = ivec2(place), toward = ivec2(step(0.5, fract(place))) * 2 - 1;
  vec2 off = abs(fract(place) - 0.5);
  float own = dotLit(near), across = dotLit(near + toward);
  float beside = dotLit(near + ivec2(toward.x, 0)), above = dotLit(near + ivec2(0, toward.y));
  // Which lines are drawn: level, upright, and each diagonal that turns no corner.
  vec2 diagonals = vec2(own * across * (1.0 - beside) * (1.0 - above), beside * above * (1.0 - own) * (1.0 - across));
  vec4 drawn = vec4(own * beside, own * above, diagonals);
  vec4 gaps = vec4(off.yx, sqrt(0.5) * abs(vec2(off.x - off.y, off.x + off.y - 1.0))) + FAR_DOTS * (1.0 - drawn);
  float gap = min(min(min(gaps.x, gaps.y), min(gaps.z, gaps.w)), length(off) + FAR_DOTS * (1.0 - own));
  gap *= 1.0 - own * beside * above * across; // A full stop is solid.
  return quad.colour * inside(gap * quad.data.z - max(0.27 * quad.data.z, 0.5));
}
