// From the stroma's floor to the top of the fibres.
const float IRIS_RELIEF_MM = 0.4;
// The steepest slope that the relief map can store.
const float IRIS_MAX_SLOPE = 2.5;
