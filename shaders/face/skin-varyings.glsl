// What the skin's vertices hand to its pixels. VARYING is `out` or `in`.

// Where this place is in the bake; then where the upper lid's skin that is now here is.
VARYING vec4 vUvs;
// The cosine and sine of that skin's turn since.
VARYING vec2 vTurn;
VARYING vec2 vFormSlope;

// From the nearest point of the margin. `vUpper` is 1 on the upper sheet and 0 on the lower.
VARYING vec2 vFromMarginMm;
VARYING float vMarginWidthMm;
VARYING float vUpper;
VARYING float vLashRoots;
// How dark the margin is where it touches the globe.
VARYING float vContact;
// 1 where it lies against the other lid instead.
VARYING float vSeam;
// How far the seam's shade reaches, and 1 where tears pool in it.
VARYING float vSeamMm;
VARYING float vPooled;

VARYING float vAboveCreaseMm;
VARYING float vCreaseDepth;
VARYING float vCreaseWidth;
// The height above the lesser crease that splits from it, and that one's depth.
VARYING vec2 vBranch;

VARYING vec3 vAlbedo;
VARYING float vOil;
// The shares of the key light and of all other light that reach here.
VARYING float vKeyReach;
VARYING float vRoomReach;

VARYING float vBlurMm;
// How far the relief that defocus averages away widens a highlight.
VARYING float vRoughening;
VARYING float vMipLevel;
// 1 round the eye, where the bake holds folds, and 0 on the smoother skin beyond.
VARYING float vFolded;
// The slope that the bake's steepest stands for here.
VARYING float vRelief;
