// 2013. The face is laid out as a quadtree of interface parts, which splits wherever the picture has
// detail, and the iris is a dial.
const vec3 BLACK = vec3(0.04, 0.04, 0.09), ACCENT = vec3(0.1, 0.82, 0.76);

// Ten swatches for the skin and ten for the white, darkest first.
const int SWATCHES[] = int[](
  0x17142e, 0x2c1c45, 0x522558, 0x86305f, 0xbd415e, 0xea5d5a, 0xff8363, 0xffa678, 0xffc697, 0xffe2be,
  0x222450, 0x394480, 0x5870ad, 0x7fa1d4, 0xa5c6ea, 0xc3def5, 0xd8ebfa, 0xe8f4fd, 0xf3faff, 0xf3faff
);

vec4 swatch(int index) {
  return vec4(ivec3(SWATCHES[index]) >> ivec3(16, 8, 0) & 255, 255) / 255.0;
}

#include flat-interface/kit.glsl
#include flat-interface/tiles.glsl
#include flat-interface/dial.glsl
#include flat-interface/outline.glsl
