// The shut lids are separate sheets. Both sink into this one colour where they meet, so that no edge shows.
const vec3 SEAM_COLOUR = vec3(0.24, 0.11, 0.085);

// `colour` is as displayed, and `closeness` is 1 on the seam.
vec3 intoSeam(vec3 colour, float closeness) {
  return min(colour, mix(colour, SEAM_COLOUR, closeness));
}
