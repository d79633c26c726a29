const float PI = 3.14159265;
const float TAU = 2.0 * PI;
const float GOLDEN_ANGLE = 2.39996;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
vec2 saturate(vec2 x) { return clamp(x, 0.0, 1.0); }
vec3 saturate(vec3 x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
vec2 square(vec2 x) { return x * x; }

// smoothstep, written so that constant edges leave no division to run.
float ramp(float low, float high, float x) {
  float t = saturate((x - low) * (1.0 / (high - low)));
  return t * t * (3.0 - 2.0 * t);
}

// 1 below `near` and 0 beyond `far`.
float falloff(float near, float far, float x) { return 1.0 - ramp(near, far, x); }

// A smooth bump, 1 at zero and gone at |x| = 2: close to a Gaussian, without the exponential.
float bell(float x) { return square(square(max(1.0 - 0.25 * x * x, 0.0))); }

// The same bump, gone at twice `width`.
float bell(float x, float width) { return bell(x * (1.0 / width)); }
