// The iris as a dial. Each slider stands over one wedge of the baked iris and is set to its tone.
uniform sampler2D uIrisColour;

const int SLIDERS = 64;
const int WEDGE_LEVEL = 5; // The mip level that is SLIDERS wide, with eight rows from pupil to root.
const int MEAN_LEVEL = 11; // A single texel.
const float LAP_SECONDS = 10.0;
const vec3 CREAM = vec3(1, 0.93, 0.82), SILVER = vec3(0.78, 0.82, 0.88);

// A wedge's tone in the pupillary zone and in the ciliary zone.
vec2 wedgeTones(int wedge) {
  return vec2(
    luma(texelFetch(uIrisColour, ivec2(wedge, 1), WEDGE_LEVEL).rgb),
    luma(texelFetch(uIrisColour, ivec2(wedge, 3), WEDGE_LEVEL).rgb)
  );
}

// Carries the tones' means and deviations, so that any iris uses the sliders' whole travel, and its hue.
Quad dialBox(int index) {
  Quad face = limbusBox(0);
  for (int wedge = 0; wedge < SLIDERS; wedge++) {
    vec2 tones = wedgeTones(wedge);
    face.data += vec4(tones, tones * tones) / float(SLIDERS);
  }
  face.data.zw = sqrt(abs(face.data.zw - face.data.xy * face.data.xy)) + 1e-4;
  face.colour = texelFetch(uIrisColour, ivec2(0), MEAN_LEVEL);
  face.colour /= max(max(face.colour.r, face.colour.b), 1e-3);
  return face;
}

// The distance down from the upper lid's margin, and up from the lower's.
vec2 fromLids(vec2 px) {
  float x = (toFace(px).x - uMarginsMm[0].x) / (uMarginsMm[LID_COLUMNS - 1].x - uMarginsMm[0].x);
  float along = acos(1.0 - 2.0 * saturate(x)) / PI;
  return vec2(onLid(0, along).y - px.y, px.y - onLid(1, along).y);
}

// The sign: focus runs clockwise round the dial, and hover spreads it. In turns; negative within it.
float offFocus(float turns) {
  float lapsRun = uSeconds * (1.0 - uCalm) / LAP_SECONDS;
  return abs(fract(turns + lapsRun + 0.5) - 0.5) - 0.045 - 0.47 * max(uHover, uPress);
}

// One wedge's level bar and slider, along `pen.x` from the pupil to the limbus at `ringPx`.
void drawWedge(float wedge, float ringPx, vec3 deep, vec3 bright) {
  float turns = (wedge + 0.5) / float(SLIDERS), width = 0.085 * uFacePxPerMm;
  // On arrival they run out to their values, clockwise from the top.
  float set = smoothstep(0.0, 0.35, uArrival - 0.25 - 0.6 * fract(0.25 - turns));
  vec2 values = set * (0.5 + 0.5 * tanh(0.6 * (wedgeTones(int(wedge)) - quad.data.xy) / quad.data.zw));

  float level = ringPx * (0.03 + 0.09 * values.x);
  pill(0.31 * ringPx - level, 0.0, level, 0.6 * width, mix(deep, bright, values.x));
  float from = 0.38 * ringPx, to = 0.82 * ringPx;
  float knob = mix(from + 2.0 * width, to, values.y * (1.0 - 0.6 * uPress));
  pill(0.5 * (from + to), 0.0, 0.5 * (to - from) + width, width, 0.55 * deep);
  pill(0.5 * (from + knob), 0.0, 0.5 * (knob - from) + width, width, mix(deep, bright, values.y));
  disc(knob, 0.0, clamp(0.04 * ringPx, 1.2 * width, 1.6 * width), offFocus(turns) < 0.0 ? ACCENT : CREAM);
}

// The reflection is the screen itself: a card with one toggle, which a hover switches on.
void drawReflection(vec2 px) {
  vec2 card = 0.75 * extent(uGlintEllipse) * SIGN_LEFT - 1.0;
  pen = px - uGlintEllipse[2].xy;
  fill(roundedDistance(pen, card, 0.25 * uFacePxPerMm), vec3(1));
  pill(0.0, 0.0, 0.85 * card.y, 0.5 * card.y, mix(SILVER, ACCENT, uHover));
  disc((0.7 * uHover - 0.35) * card.y, 0.0, 0.42 * card.y, vec3(1));
}

vec4 dial(vec2 px) {
  vec2 inPupil = inEllipse(uPupilEllipse, px) + 1e-5, clear = fromLids(px);
  float offPupil = ellipseDistance(uPupilEllipse, px), offLimbus = ellipseDistance(uLimbusEllipse, px);
  float turns = fract(atan(inPupil.y, inPupil.x) / TAU), turnPx = TAU * distance(px, PUPIL_CENTRE);
  float mm = uFacePxPerMm, count = float(SLIDERS), wedge = min(floor(turns * count), count - 1.0);
  // Powers of the iris's own hue give its poster colours: umber and amber for a brown eye.
  vec3 hue = quad.colour.rgb + 1e-3, deep = 0.72 * pow(hue, vec3(1.5, 1.7, 3.4));

  pen = vec2(offPupil, (turns - (wedge + 0.5) / count) * turnPx);
  penPx = 1.0;
  drawn = 0.33 * deep;
  drawWedge(wedge, max(offPupil - offLimbus, 1.0), deep, pow(hue, vec3(0.6, 0.75, 2.7)));
  // The rim, with the focus in it; the pupil, a round button; and the upper lid's flat shadow.
  fill(-offLimbus - 0.42 * mm, swatch(0).rgb);
  fill(length(vec2(offLimbus + 0.21 * mm, max(offFocus(turns), 0.0) * turnPx)) - 0.075 * mm, ACCENT);
  fill(offPupil - 0.07 * mm, mix(deep, ACCENT, uHover));
  fill(offPupil, mix(BLACK, ACCENT, 0.8 * uPress * SIGN_LEFT));
  fill(clear.x - 0.9 * mm, mix(drawn, BLACK, 0.45));
  drawReflection(px);
  return vec4(mix(drawn, BLACK, uFall * uFall), 1) * inside(max(offLimbus, -min(clear.x, clear.y)));
}
