// One short run of a blood vessel, as a ribbon in the sclera's map.
in vec2 aRibbon;
// Its two ends; then its width and blur, and how much of it is deep and how much superficial.
in vec4 aEnds;
in vec4 aLook;

out vec2 vAcross;
out vec4 vColour;
out vec2 vSheen;
out vec2 vScales;

void main() {
  vec2 centre = mix(aEnds.xy, aEnds.zw, aRibbon.x);
  // A deep vessel is so wide that its runs would gape at each bend, so they are all squared to the radius.
  vec2 run = normalize(aLook.w == 0.0 ? centre : aEnds.zw - aEnds.xy);
  float halfWidthMm = 0.5 * aLook.x + aLook.y;
  vec2 p = centre + vec2(-run.y, run.x) * aRibbon.y * halfWidthMm;
  vAcross = vec2(aRibbon.y, 1.0);
  vColour = vec4(aLook.zw, 0.0, aLook.x / halfWidthMm);
  vSheen = vScales = vec2(0.0);
  gl_Position = vec4(p / SCLERA_REACH_MM, 0.0, 1.0);
}
