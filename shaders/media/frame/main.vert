uniform vec2 uTargetTexels;
flat out vec4 vBounds, vColour, vData;
flat out vec2 vAxis;

// Six vertices make a quad's two triangles, from its corners 0 1 2 and 1 2 3.
void main() {
  int corner = gl_VertexID % 3 + gl_VertexID % 6 / 3;
  quad = PLACE(gl_VertexID / 6);
  vBounds = vec4(quad.centre, quad.halfSize);
  vAxis = quad.axis;
  vColour = quad.colour;
  vData = quad.data;
  vec2 offset = (2.0 * vec2(corner & 1, corner >> 1) - 1.0) * quad.halfSize;
  vec2 px = quad.centre + mat2(vAxis, -vAxis.y, vAxis.x) * offset;
  gl_Position = vec4(2.0 * px / (uTexelPx * uTargetTexels) - 1.0, 0, 1);
}
