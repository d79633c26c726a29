// 1 wide open, which gives a shallow focus and dark corners.
uniform float uAperture;
