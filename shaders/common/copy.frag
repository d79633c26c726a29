uniform sampler2D uSource;
in vec2 vUv;
out vec4 fragColour;

void main() {
  fragColour = textureLod(uSource, vUv, 0.0);
}
