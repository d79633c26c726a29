// One triangle that covers the target.
in vec2 aCorner;
out vec2 vUv;

void main() {
  vUv = aCorner;
  gl_Position = vec4(2.0 * aCorner - 1.0, 0.0, 1.0);
}
