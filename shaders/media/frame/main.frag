#ifdef PLACE
flat in vec4 vBounds, vColour, vData;
flat in vec2 vAxis;
#endif
out vec4 fragColour;

void main() {
  texel = ivec2(gl_FragCoord);
  vec2 px = gl_FragCoord.xy * TEXEL_PX;
#ifdef PLACE
  quad = Quad(vBounds.xy, vBounds.zw, vAxis, vColour, vData);
  local = (px - quad.centre) * mat2(vAxis, -vAxis.y, vAxis.x);
#endif
  fragColour = PAINT(px);
}
