// A rectangle that a pass draws, with whatever its vertices worked out for its pixels.
struct Quad {
  vec2 centre;
  vec2 halfSize;
  vec2 axis; // The unit vector along its width.
  vec4 colour;
  vec4 data;
};

Quad quad; // The one being painted,
vec2 local; // and the pixel's place along its axes, from its centre.

Quad box(vec2 centre, vec2 halfSize) {
  return Quad(centre, halfSize, vec2(1, 0), vec4(1), vec4(0));
}

vec2 toCanvas(vec2 faceMm) {
  return uFaceOriginPx + faceMm * uFacePxPerMm;
}

vec2 toFace(vec2 px) {
  return (px - uFaceOriginPx) / uFacePxPerMm;
}

// A point given in an ellipse's own terms, where its outline is the unit circle.
vec2 onEllipse(mat3 ellipse, vec2 point) {
  return (ellipse * vec3(point, 1)).xy;
}

vec2 inEllipse(mat3 ellipse, vec2 px) {
  return inverse(mat2(ellipse)) * (px - ellipse[2].xy);
}

// Half the width and height of its bounding box.
vec2 extent(mat3 ellipse) {
  return sqrt(ellipse[0].xy * ellipse[0].xy + ellipse[1].xy * ellipse[1].xy);
}

// Signed, in pixels; exact to first order near the outline.
float ellipseDistance(mat3 ellipse, vec2 px) {
  vec2 point = inEllipse(ellipse, px) + 1e-5;
  return (length(point) - 1.0) / length(normalize(point) * inverse(mat2(ellipse)));
}

float boxDistance(vec2 offset, vec2 halfSize) {
  vec2 beyond = abs(offset) - halfSize;
  return max(beyond.x, beyond.y);
}

// Confines a pass to the iris and a little beyond.
Quad irisBox(int index) {
  return box(uLimbusEllipse[2].xy, 1.15 * extent(uLimbusEllipse));
}
