// The globe is traced only between the lids, in overlapping rings: pupil, iris, white and tears.
// This places one ring and finds the light that reaches it.
#include ../common/lens.glsl
#include ../common/lights.glsl
#include ../common/lids.glsl

// Across: 0 and 3 are the ring's sides, 1 and 2 the hole's. Up: 0 and 3 are its edges, 1 and 2 the hole's.
in vec2 aRing;

// Two ellipses, each as its centre and half-size, and then both their tilts.
uniform vec4 uRingOuter;
uniform vec4 uRingHole;
uniform vec2 uRingTilts;
// The hole stops this far above the ring's lower edge.
uniform float uRingFloorMm;
// 1 under the cornea, 0 on the white.
uniform float uUnderCornea;
// 1 to show the globe bare, with the lids far out of the way.
uniform float uBare;
uniform mat3 uEyeToFace;

out vec2 vPositionMm;
// The distances to the two margins.
out float vBelowUpperMm;
out float vAboveLowerMm;
out vec3 vKey;
out vec3 vFill;
out float vBlurMm;
// The width over which the globe fades into the lids' lining, and that fade at the opening's two ends.
out float vEdgeMm;
out float vClearOfCorners;

#include globe-light.glsl

const float FAR_MM = 40.0;
const float LID_EDGE_MM = 0.1;
// What the open lens adds to it: along the lids, and in the corners.
const vec2 OPEN_EDGE_MM = vec2(0.05, 0.12);
// The opening falls back from the plane of focus as a sphere of this radius does.
const float OPENING_RADIUS_MM = 15.0;

// The heights of an ellipse's lower and upper edges at x.
vec2 chord(vec4 ellipse, float tilt, float x) {
  float halfHeight = ellipse.w * sqrt(saturate(1.0 - square((x - ellipse.x) / ellipse.z)));
  return ellipse.y + tilt * (x - ellipse.x) + vec2(-halfHeight, halfHeight);
}

// Walks from stop to stop as `at` goes from 0 to 3.
float alongStops(vec4 stops, float at) {
  return stops.x + dot(stops.yzw - stops.xyz, saturate(at - vec3(0.0, 1.0, 2.0)));
}

void focus(vec2 p) {
  vBlurMm = defocusMm(vec3(p, FOCUS_Z_MM - dot(p, p) / (2.0 * OPENING_RADIUS_MM)));
  float meltingMm = LID_EDGE_MM + uAperture * mix(OPEN_EDGE_MM.x, OPEN_EDGE_MM.y, nearCorner(p.x));
  vEdgeMm = max(meltingMm + vBlurMm, 1.5 * uPixelMm);
  vClearOfCorners = ramp(0.0, vEdgeMm, insideCornersMm(p.x));
}

void main() {
  vec2 sides = clamp(uRingOuter.x + vec2(-1.0, 1.0) * uRingOuter.z, INNER_CORNER_MM.x, OUTER_CORNER_MM.x);
  vec2 holeSides = clamp(uRingHole.x + vec2(-1.0, 1.0) * uRingHole.z, sides.x, sides.y);
  float x = alongStops(vec4(sides.x, holeSides, sides.y), aRing.x);

  vec4 lids = lidsAt(x);
  vec2 margins = mix(lids.xy, vec2(FAR_MM, -FAR_MM), uBare);
  vec2 edges = clamp(chord(uRingOuter, uRingTilts.x, x), margins.y, margins.x);
  vec2 holeEdges = clamp(chord(uRingHole, uRingTilts.y, x), min(edges.x + uRingFloorMm, edges.y), edges.y);
  vec2 p = vec2(x, alongStops(vec4(edges.x, holeEdges, edges.y), aRing.y));

  vec2 slopes = lidSlopesAt(x) * (1.0 - uBare);
  vec2 gapMm = vec2(margins.x - p.y, p.y - margins.y) * inversesqrt(1.0 + slopes * slopes);
  focus(p);
  vPositionMm = p;
  vBelowUpperMm = gapMm.x;
  // The iris ends before the tears do, or it would show as a dark line through their soft edge.
  vAboveLowerMm = gapMm.y - uUnderCornea * 0.5 * vEdgeMm;

  vKey = uKeyColour * arriving(p, gapMm, slopes, uKeyDirection, uLightSpread.x);
  vFill = uLampColour * arriving(p, gapMm, slopes, uLampDirection, uLightSpread.y);
  vFill += (1.3 * uRoomColour + innerGlow(p)) * lidAmbience(p, gapMm, 0.0);
  gl_Position = project(p);
}
