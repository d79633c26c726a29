const float PI = 3.14159265;
const float TAU = 2.0 * PI;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
vec3 saturate(vec3 x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
vec2 square(vec2 x) { return x * x; }

// 1 below `near` and 0 beyond `far`. Reversed edges are undefined in smoothstep itself.
float falloff(float near, float far, float x) { return 1.0 - smoothstep(near, far, x); }

// A smooth bump, 1 at zero and gone at |x| = 2: close to a Gaussian, without the exponential.
float bell(float x) { return square(square(max(1.0 - 0.25 * x * x, 0.0))); }

// Rec. 709 weights.
float luminance(vec3 colour) { return dot(colour, vec3(0.2126, 0.7152, 0.0722)); }
