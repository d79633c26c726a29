// What the skin's vertices hand to its pixels. VARYING is `out` or `in`.

VARYING vec2 vPositionMm;
// Where the upper lid's skin that is now here was baked, and the cosine and sine of its turn since.
VARYING vec2 vBakedAtMm;
VARYING vec2 vTurn;
VARYING vec2 vFormSlope;

// From the nearest point of the margin. `vUpper` is 1 on the upper sheet and 0 on the lower.
VARYING vec2 vFromMarginMm;
VARYING float vMarginWidthMm;
VARYING float vUpper;
VARYING float vLashRoots;
// How dark the margin is where it touches the globe or the other lid.
VARYING float vContact;

VARYING float vAboveCreaseMm;
VARYING float vCreaseDepth;
VARYING float vCreaseWidth;

VARYING vec3 vAlbedo;
VARYING float vOil;
// The shares of the key light and of all other light that reach here.
VARYING float vKeyReach;
VARYING float vRoomReach;

VARYING float vDefocusMm;
// The levels of the bake that the lens sees, and that the light spreading under the skin sees.
VARYING vec2 vMipLevels;
