// What every medium can use. The medium's own file follows this, and then frame/main.frag or, for
// the vertices of a pass with quads, frame/main.vert. Positions are canvas pixels from the bottom
// left, and colours are display-encoded.
#include ../common/math.glsl
#include ../common/hash.glsl
#include frame/inputs.glsl
#include frame/picture.glsl
#include frame/shapes.glsl
#include frame/font.glsl
#include frame/darkroom.glsl
#include frame/signs.glsl
