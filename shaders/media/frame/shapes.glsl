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

// For vignettes: the square of the way from the canvas's middle to its edge, or to past the eye's corners.
float offCentre(vec2 px) {
  vec2 share = (px - 0.5 * uCanvasPx) / max(0.5 * uCanvasPx, 20.0 * vec2(uFacePxPerMm, 0));
  return dot(share, share);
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

float roundedDistance(vec2 offset, vec2 halfSize, float radius) {
  vec2 beyond = abs(offset) - halfSize + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// The share of a pixel inside a shape whose outline is this far away.
float inside(float distancePx) {
  return saturate(0.5 - distancePx);
}

vec2 heading(float angle) {
  return vec2(cos(angle), sin(angle));
}

// A line with round ends. Paint it with `stroke`, which tapers it by the slope in `data.y`.
Quad line(vec2 from, vec2 to, float radiusPx, vec4 colour) {
  vec2 along = to - from + 1e-3;
  vec2 halfSize = vec2(0.5 * length(along), 0) + radiusPx + 1.0;
  return Quad(0.5 * (from + to), halfSize, normalize(along), colour, vec4(radiusPx, 0, 0, 0));
}

vec4 stroke(vec2 px) {
  return quad.colour * inside(roundedDistance(local, quad.halfSize - 1.0, quad.data.x) + quad.data.y * local.x);
}

// A point on the upper (0) or lower (1) lid's margin, `along` from the inner corner (0) to the outer (1).
vec2 onLid(int lid, float along) {
  float column = saturate(along) * (float(LID_COLUMNS) - 1.001);
  vec3 margins = mix(uMarginsMm[int(column)], uMarginsMm[int(column) + 1], fract(column));
  return toCanvas(lid == 0 ? margins.xy : margins.xz);
}

// Confines a pass to the iris and a little beyond.
Quad irisBox(int index) {
  return box(uLimbusEllipse[2].xy, 1.15 * extent(uLimbusEllipse));
}

Quad limbusBox(int index) {
  return box(uLimbusEllipse[2].xy, extent(uLimbusEllipse) + 1.0);
}
