// Shows one of the iris's polar maps, unrolled.
uniform sampler2D uMap;
in vec2 vUv;
out vec4 fragColour;

void main() {
  fragColour = vec4(texture(uMap, vUv).rgb, 1.0);
}
