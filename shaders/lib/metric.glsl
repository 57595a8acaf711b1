// Ways to measure distance. All are p-norms, so none is below the larger of |x| and |y|.

const int EUCLIDEAN = 0;
const int MANHATTAN = 1;
const int CHEBYSHEV = 2;
const int MINKOWSKI = 3;

struct Metric {
  int kind;
  float exponent;  // Minkowski's p, 1 or more.
};

float metric_length(vec2 v, Metric metric) {
  if (metric.kind == EUCLIDEAN) return length(v);
  v = abs(v);
  if (metric.kind == MANHATTAN) return v.x + v.y;
  float longer = max(v.x, v.y);
  if (metric.kind == CHEBYSHEV) return longer;
  // With the longer side factored out, no exponent overflows.
  float ratio = max(min(v.x, v.y), 1e-20) / max(longer, 1e-20);
  return longer * pow(1.0 + pow(ratio, metric.exponent), 1.0 / metric.exponent);
}

// The most that a length can grow over a step of one Euclidean unit.
float metric_steepness(Metric metric) {
  if (metric.kind == MANHATTAN) return sqrt(2.0);
  if (metric.kind == MINKOWSKI) return max(1.0, exp2(1.0 / metric.exponent - 0.5));
  return 1.0;
}
