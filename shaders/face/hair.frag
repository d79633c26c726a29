in vec2 vAcross;
in vec4 vColour;
out vec4 fragColour;

void main() {
  float coverage = vColour.a * min((1.0 - abs(vAcross.x)) * vAcross.y, 1.0);
  fragColour = vec4(vColour.rgb, 1.0) * coverage;
}
