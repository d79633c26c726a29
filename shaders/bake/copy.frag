uniform sampler2D uDraft;
out vec4 fragColour;

void main() {
  fragColour = texelFetch(uDraft, ivec2(gl_FragCoord.xy), 0);
}
