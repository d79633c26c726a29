// The lines of the face: the few long folds, and the many fine wrinkles.

// Lines of constant y here follow the lids, meet at the corners and fan out beyond them.
vec2 alongLids(vec2 p) {
  float fromMiddle = square((p.x + 0.5) / 14.0);
  float bulge = (1.0 - fromMiddle) / (1.0 + 0.45 * fromMiddle);
  float y = p.y + 0.9 - 0.075 * p.x;
  return vec2(p.x, y - bulge * 5.6 * tanh((y - 0.6) / 7.5));
}

// Thin valleys along the zero crossings of a field: sharp at the bottom, rounded at the lips.
float valley(float field, float width) {
  float across = abs(field) / width;
  return 1.0 / (1.0 + across * (0.6 + across));
}

// A fold along the line through `middle` with this slope, fading out at both ends.
// `size` is its depth, its half-width and its half-length.
float fold(vec2 p, vec2 middle, float slope, vec3 size) {
  vec2 away = p - middle;
  return size.x * valley(away.y - slope * away.x, size.y) * bell(away.x, size.z);
}

// `drift` and the finer `ripple` keep them from running true.
float longFolds(vec2 p, vec2 flow, float drift, float ripple) {
  vec2 byCrease = vec2(p.x, p.y - creaseHeight(p.x) + 0.2 * drift + 0.025 * ripple);
  float creaseBranches =
    fold(byCrease, vec2(-8.0, 0.6), -0.12, vec3(1.0, 0.22, 3.4)) +
    fold(byCrease, vec2(-2.0, 1.1), -0.06, vec3(0.6, 0.2, 5.0)) +
    fold(byCrease, vec2(11.0, 0.86), 0.13, vec3(0.75, 0.38, 4.5));

  vec2 byLids = vec2(p.x, flow.y + 0.14 * drift + 0.03 * ripple);
  float lowerLid =
    fold(byLids, vec2(-7.5, -2.4), -0.03, vec3(0.5, 0.3, 6.5)) +
    fold(byLids, vec2(6.0, -3.54), 0.02, vec3(0.8, 0.36, 8.0)) +
    fold(byLids, vec2(-7.0, -4.3), 0.02, vec3(0.4, 0.36, 6.0));

  vec2 drifted = vec2(p.x, p.y + 0.3 * drift + 0.07 * ripple + 0.03 * square(max(p.x - 12.0, 0.0)));
  float crowsFeet =
    fold(drifted, vec2(16.0, 1.2), 0.36, vec3(0.6, 0.24, 2.8)) +
    fold(drifted, vec2(15.5, -0.6), 0.17, vec3(0.5, 0.2, 2.6));
  // The upper lid overlaps the lower and runs on past the outer corner.
  float overlap = fold(drifted, vec2(13.3, -2.05), -0.12, vec3(0.95, 0.22, 2.3));
  // The tendon that holds the inner corner puckers the skin toward the nose.
  float pucker = fold(drifted, INNER_CORNER_MM + vec2(-0.4, 0.1), -0.25, vec3(0.55, 0.22, 1.1));
  return creaseBranches + lowerLid + crowsFeet + overlap + pucker;
}

// A family of furrows, one to each unit of `across`. Each starts, deepens and dies away by itself.
float furrows(float along, float across) {
  float line = floor(across);
  float offset = fract(across) - 0.5 + 0.2 * noise(0.7 * along + 31.7 * line);
  float depth = square(saturate(0.45 + 0.6 * noise(along + 17.3 * line)));
  return depth * square(saturate(1.0 - 3.3 * abs(offset)));
}

// The deepest follow the lids. Two more families cross them and cut the skin into diamonds.
float wrinkles(vec2 p, vec2 flow, float patches) {
  float following = furrows(0.33 * flow.x, 1.5 * flow.y + 1.6 * p.y * bell(p.y, 9.0));
  float rising = furrows(0.75 * flow.x, dot(flow, vec2(-0.75, 1.9)) + 0.5 * p.y);
  float falling = furrows(0.85 * flow.x, dot(flow, vec2(1.0, 1.8)) + 0.6 * p.y + 0.5 * patches);
  return following * (0.95 + 0.5 * patches) + (0.55 - 0.25 * patches) * (rising + falling);
}
