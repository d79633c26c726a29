uniform sampler2D uKept;
in vec2 vUv;
in vec3 vShade;
out vec4 fragColour;

void main() {
  fragColour = vec4(textureLod(uKept, vUv, 0.0).rgb * vShade, 0.0);
}
