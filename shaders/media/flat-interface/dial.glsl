// The iris as a dial. Each slider stands over one wedge of the baked iris and is set to its tone.
uniform sampler2D uIrisColour;

const int SLIDERS = 64;
const int WEDGE_LEVEL = 5; // The mip level that is SLIDERS wide, with eight rows from pupil to root.
const vec3 TRACK = vec3(0.25, 0.12, 0.09), UMBER = vec3(0.62, 0.27, 0.1), AMBER = vec3(1, 0.72, 0.25);

// A wedge's tone in the pupillary zone and in the ciliary zone.
vec2 wedgeTones(int wedge) {
  return vec2(luma(texelFetch(uIrisColour, ivec2(wedge, 1), WEDGE_LEVEL).rgb), luma(texelFetch(uIrisColour, ivec2(wedge, 3), WEDGE_LEVEL).rgb));
}

// Carries the tones' means and deviations, so that any iris uses the sliders' whole travel.
Quad dialBox(int index) {
  Quad face = irisBox(0);
  for (int wedge = 0; wedge < SLIDERS; wedge++) {
    vec2 tones = wedgeTones(wedge);
    face.data += vec4(tones, tones * tones) / float(SLIDERS);
  }
  face.data.zw = sqrt(abs(face.data.zw - face.data.xy * face.data.xy)) + 1e-4;
  return face;
}

float betweenLids(vec2 px) {
  float x = (toFace(px).x - uMarginsMm[0].x) / (uMarginsMm[LID_COLUMNS - 1].x - uMarginsMm[0].x);
  float along = acos(1.0 - 2.0 * saturate(x)) / PI;
  return inside(max(px.y - onLid(0, along).y, onLid(1, along).y - px.y) + 0.5);
}

vec4 dial(vec2 px) {
  float mm = uFacePxPerMm, count = float(SLIDERS);
  vec2 inPupil = inEllipse(uPupilEllipse, px) + 1e-5;
  float offPupil = ellipseDistance(uPupilEllipse, px), offLimbus = ellipseDistance(uLimbusEllipse, px);
  float turns = fract(atan(inPupil.y, inPupil.x) / TAU), wedge = min(floor(turns * count), count - 1.0);
  float ringPx = max(offPupil - offLimbus, 1.0), radiusPx = distance(px, PUPIL_CENTRE);
  pen = vec2(offPupil, (turns * count - wedge - 0.5) * TAU / count * radiusPx);
  penPx = 1.0;

  float around = (wedge + 0.5) / count;
  float set = smoothstep(0.0, 0.35, uArrival - 0.25 - 0.6 * fract(0.25 - around));
  vec2 values = set * (0.5 + 0.5 * tanh(0.6 * (wedgeTones(int(wedge)) - quad.data.xy) / quad.data.zw));
  // The sign: focus steps clockwise from slider to slider, and hover gives it to them all.
  float behind = fract(around + 0.25 + floor(uSeconds * (1.0 - uCalm) * count / 6.0) / count - 0.15);
  float focus = max(saturate(1.0 - 8.0 * behind), uHover);

  float width = 0.07 * mm;
  drawn = mix(NAVY, TRACK, 0.45);
  float from = 0.36 * ringPx, to = 0.86 * ringPx, knob = mix(from + 2.0 * width, to, values.y * (1.0 - 0.6 * uPress));
  pill(0.5 * (from + to), 0.0, 0.5 * (to - from) + width, width, TRACK);
  pill(0.5 * (from + knob), 0.0, 0.5 * (knob - from) + width, width, mix(mix(UMBER, AMBER, values.y), ACCENT, focus));
  disc(knob, 0.0, min(0.125 * mm, 0.04 * ringPx), mix(vec3(1, 0.93, 0.82), vec3(1), focus));
  float level = ringPx * (0.03 + 0.08 * values.x);
  pill(0.3 * ringPx - level, 0.0, level, 0.6 * width, mix(UMBER, AMBER, values.x));
  fill(abs(offLimbus + 0.2 * mm) - 0.03 * mm, UMBER);

  fill(offPupil, BLACK);
  fill(abs(offPupil) - 0.04 * mm, mix(UMBER, ACCENT, uHover));
  fill(offPupil + (1.0 - uPress) * 0.5 * radiusPx / length(inPupil) * 2.0, ACCENT);

  // The reflection is the screen itself: a card with one toggle.
  vec2 glintPx = 0.75 * extent(uGlintEllipse);
  pen = px - uGlintEllipse[2].xy;
  vec3 under = drawn;
  fill(roundedDistance(pen, glintPx, 0.25 * mm), vec3(1));
  pill(0.0, 0.0, 0.6 * mm, 0.35 * mm, ACCENT);
  disc(0.25 * mm, 0.0, 0.29 * mm, vec3(1));
  drawn = mix(under, drawn, SIGN_LEFT);
  return vec4(drawn, 1) * inside(offLimbus) * betweenLids(px);
}
