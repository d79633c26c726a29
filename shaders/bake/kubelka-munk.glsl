// Kubelka and Munk (1931): diffuse light in a layer that absorbs and scatters.
struct Layer {
  highp vec3 reflectance;
  highp vec3 transmittance;
};

Layer layer(vec3 absorptionPerMm, vec3 scatteringPerMm, float thicknessMm) {
  vec3 a = 1.0 + absorptionPerMm / scatteringPerMm;
  vec3 b = sqrt(a * a - 1.0);
  // sinh and cosh, each times 2·exp(-x), so that neither can overflow.
  vec3 attenuation = exp(-b * scatteringPerMm * thicknessMm);
  vec3 scaledSinh = 1.0 - attenuation * attenuation;
  vec3 denominator = a * scaledSinh + b * (2.0 - scaledSinh);
  return Layer(scaledSinh / denominator, 2.0 * b * attenuation / denominator);
}

// The reflectance of a layer over a backing, with every bounce between them.
vec3 over(Layer top, vec3 backing) {
  return top.reflectance + top.transmittance * top.transmittance * backing / (1.0 - top.reflectance * backing);
}
