// The shut lids are separate sheets. Both sink into this one colour where they meet, so that no edge shows.
const vec3 SEAM_COLOUR = vec3(0.29, 0.14, 0.11);
// Skin that is about as dark keeps this share of its colour instead.
const float SEAM_SHADE = 0.65;

// `colour` is as displayed, and `closeness` is 1 on the seam.
vec3 intoSeam(vec3 colour, float closeness) {
  return mix(colour, min(SEAM_COLOUR, SEAM_SHADE * colour), closeness);
}
