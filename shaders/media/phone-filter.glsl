// 2009. A soft phone photograph dressed as cross-processed film from a toy camera.
const float EXPOSURE = 1.24;
const float CORNER_FALLOFF = 0.98;
const float IRIS_LIFT = 0.1;
const float BLOOM = 0.22;
const float GRAIN = 0.035;
const vec3 FADED_BLACK = vec3(0.1, 0.115, 0.17);
const vec3 CREAM = vec3(1, 0.97, 0.92);
const vec3 LIGHT_LEAK = vec3(1, 0.3, 0.08);
const vec3 PAPER = vec3(0.95, 0.92, 0.82);
const vec3 FOCUS_BLUE = vec3(0.45, 0.72, 1);
const float SHUTTER_SECONDS = 0.55;
const float BLADES = 7.0;

// Red and green get a steep curve and blue a flat one: shadows go teal and highlights yellow.
vec3 crossProcessed(vec3 colour) {
  colour = smoothstep(vec3(0.02, -0.12, -0.3), vec3(0.9, 0.9, 0.95), colour) - vec3(0, 0.025, 0.11);
  return mix(FADED_BLACK, CREAM, saturate(colour));
}

// The print's white edge, worn by the negative carrier.
float border(vec2 px, float grain) {
  vec2 inCorner = max(abs(px - 0.5 * uCanvasPx) - 0.5 * uCanvasPx + 44.0 * DESIGN_PX * SIGN_LEFT, 0.0);
  return saturate((length(inCorner) / DESIGN_PX - 26.0 + 0.8 * grain) / 2.0);
}

vec4 develop(vec2 px) {
  vec2 place = 2.0 * px / uCanvasPx - 1.0;
  float corner = 0.5 * dot(place, place);
  vec4 soft = showSmooth(px);
  vec4 seen = mix(sceneTexel(px), soft, saturate(0.15 + 1.6 * corner));
  vec3 colour = exposed(seen, px, IRIS_LIFT) * (EXPOSURE - CORNER_FALLOFF * corner);
  colour += BLOOM * soft.rgb * soft.rgb * (1.0 - colour);

  float filtered = smoothstep(0.4, 1.3, uArrival);
  colour = mix(colour, crossProcessed(colour), filtered);
  float grain = hash(ivec3(texel, 0)).x;
  float leak = smoothstep(0.5, 1.15, place.x + 0.12 * place.y) * filtered * SIGN_LEFT;
  colour += LIGHT_LEAK * 0.7 * leak * leak * (1.0 - colour) + GRAIN * (grain - 0.5);
  return vec4(mix(colour * (1.0 - 0.7 * uFall * uFall), PAPER, border(px, grain) * filtered), 1);
}

// The camera app's drawn shutter winds open.
Quad shutterBox(int index) {
  return when(uArrival < SHUTTER_SECONDS, box(0.5 * uCanvasPx, uCanvasPx));
}

vec4 shutter(vec2 px) {
  float opened = smoothstep(0.0, SHUTTER_SECONDS, uArrival);
  vec2 point = (px - 0.5 * uCanvasPx) / length(uCanvasPx) + 1e-5;
  float aperture = 0.52 * opened * opened;
  float radius = length(point);
  float turn = atan(point.y, point.x) + 2.0 * radius + opened;
  // The opening is a polygon, and each blade's edge leaves it along a tangent.
  float covered = saturate((radius * cos((fract(turn * BLADES / TAU) - 0.5) * TAU / BLADES) - aperture) * 900.0);
  float blade = (turn - acos(min(aperture / radius, 1.0))) * BLADES / TAU;
  return vec4(vec3(0.2, 0.21, 0.23) * (0.5 + fract(blade)), 1) * covered;
}

// After the shutter, the square drops onto the pupil as if tapped.
Quad focusArea(int index) {
  float reachMm = 3.2 + falloff(SHUTTER_SECONDS, 0.9, uArrival) - 0.3 * uHover - 0.4 * uPress;
  return when(uArrival > SHUTTER_SECONDS, box(round(PUPIL_CENTRE), vec2(round(uFacePxPerMm * reachMm))));
}

// A thin glowing square with a tick in each side.
vec4 focusSquare(vec2 px) {
  vec2 offset = abs(local);
  float outside = boxDistance(local, quad.halfSize) + round(11.0 * DESIGN_PX);
  float tick = max(min(offset.x, offset.y), abs(outside + 0.18 * uFacePxPerMm) - 0.18 * uFacePxPerMm);
  float offStroke = min(abs(outside), tick) / DESIGN_PX;
  vec4 glow = vec4(FOCUS_BLUE, 1) * (0.25 + 0.5 * uHover) / (1.0 + offStroke * offStroke * offStroke / 40.0);
  vec4 stroke = vec4(mix(vec3(0.95), FOCUS_BLUE, 0.6 * uHover * (1.0 - uPress)), 1);
  return mix(glow, stroke, saturate((1.0 + uPress - offStroke) * DESIGN_PX + 0.5) * 0.9) * signCover(px);
}
