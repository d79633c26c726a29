uniform sampler2D uScene; // Alpha is 1 where the globe shows.
uniform vec2 uSceneUv; // From canvas pixels to its coordinates. Every layer has one like it.
uniform sampler2D uLast; // The layer last drawn into; at first, the scene.
uniform vec2 uLastUv;
uniform sampler2D uPrevious; // The remembered layer, a frame ago.

uniform vec2 uCanvasPx;
uniform vec2 uTexelPx; // What one texel of a layer covers. Read it as TEXEL_PX, which is 1 on the canvas.
uniform vec4 uSizesPx;
#define CELL_PX uSizesPx.x
#define TRACED_PX uSizesPx.y
#define CSS_PX uSizesPx.z
// One pixel of a 1440×900 design, as this screen should draw it.
#define DESIGN_PX uSizesPx.w

uniform vec2 uFaceOriginPx;
uniform float uFacePxPerMm;
// Each takes (cos θ, sin θ, 1) to the feature as it appears on the canvas.
uniform mat3 uPupilEllipse;
uniform mat3 uLimbusEllipse;
uniform mat3 uGlintEllipse; // Inscribed in the screen's reflection.
uniform vec3 uMarginsMm[LID_COLUMNS]; // x, upper lid, lower lid; from the inner corner out.

uniform float uSeconds;
uniform float uArrival; // Seconds since the lids reopened. Always over when calm.
uniform float uElapsed; // Seconds since `uPrevious`; an age when nothing may trail.
uniform float uPupilHistoryMm[HISTORY_LENGTH]; // Physical; entry i is i + uHistoryPhase steps old.
uniform float uHistoryPhase;

uniform float uOpeningMm; // The physical pupil.
uniform float uSkinGain; // What brings this person's skin toward the usual exposure.
uniform vec2 uGazeDeg;
uniform vec2 uPointer;
uniform float uBlink, uHover, uPress, uCalm;
uniform float uTakeover, uFall; // The parts of Enter.

ivec2 texel; // The one being painted.
