// Rays through Navarro's eye. Eye space has the corneal apex at 0 and z toward the viewer.
// A surface is its radius, conic constant and vertex depth.

struct Ray {
  highp vec3 origin;
  highp vec3 direction;
};

// Where the ray crosses the plane at this depth.
vec2 crossing(Ray ray, float depthMm) {
  return ray.origin.xy - ray.direction.xy * ((ray.origin.z + depthMm) / ray.direction.z);
}

// Moves the ray to the sheet of the conic that holds its vertex, and returns the normal there.
vec3 meet(inout Ray ray, vec3 surface) {
  float curvature = 1.0 / surface.x;
  vec3 shape = vec3(1.0, 1.0, 1.0 + surface.y);
  vec3 d = ray.direction;
  // Starting from the vertex's plane keeps the quadratic well conditioned (Welford, 1986).
  vec3 o = vec3(crossing(ray, surface.z), 0.0);
  float c = curvature * dot(o, o);
  float b = curvature * dot(o, d) + d.z;
  float root = sqrt(max(b * b - curvature * dot(shape * d, d) * c, 1e-8));
  vec3 hit = o - d * (c / (b + (d.z < 0.0 ? -root : root)));
  ray.origin = hit - vec3(0.0, 0.0, surface.z);
  return normalize(curvature * shape * hit + vec3(0.0, 0.0, 1.0));
}

// Snell's law. A ray that should reflect totally grazes on instead, so it is never zero.
void bend(inout Ray ray, vec3 normal, float indexRatio) {
  float cosine = dot(ray.direction, normal);
  float refracted = sqrt(max(1.0 - indexRatio * indexRatio * (1.0 - cosine * cosine), 1e-4));
  ray.direction = indexRatio * ray.direction + ((cosine < 0.0 ? -refracted : refracted) - indexRatio * cosine) * normal;
}

void pass(inout Ray ray, vec3 surface, float indexRatio) {
  vec3 normal = meet(ray, surface);
  bend(ray, normal, indexRatio);
}

void mirror(inout Ray ray, vec3 surface) {
  vec3 normal = meet(ray, surface);
  ray.direction = reflect(ray.direction, normal);
}

// Where a surface with this normal sends the camera's view, in face space.
vec3 mirroredView(vec3 normal) {
  return 2.0 * normal.z * normal - vec3(0.0, 0.0, 1.0);
}

// Fresnel's reflectance at normal incidence.
float reflectance(float index, float otherIndex) {
  return square((index - otherIndex) / (index + otherIndex));
}

// Schlick (1994).
float corneaReflectance(float cosine) {
  float grazing = 1.0 - saturate(cosine);
  return mix(reflectance(1.0, CORNEA_INDEX), 1.0, square(square(grazing)) * grazing);
}
