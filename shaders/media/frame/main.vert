// Which corner, from 0 to 3, of which quad.
in vec2 aQuad;
uniform vec2 uTargetTexels;
flat out vec4 vBounds, vColour, vData;
flat out vec2 vAxis;

void main() {
  int corner = int(aQuad.x);
  quad = PLACE(int(aQuad.y));
  vBounds = vec4(quad.centre, quad.halfSize);
  vAxis = quad.axis;
  vColour = quad.colour;
  vData = quad.data;
  vec2 offset = (2.0 * vec2(corner & 1, corner >> 1) - 1.0) * quad.halfSize;
  vec2 px = quad.centre + mat2(vAxis, -vAxis.y, vAxis.x) * offset;
  gl_Position = vec4(2.0 * px / (TEXEL_PX * uTargetTexels) - 1.0, 0, 1);
}
