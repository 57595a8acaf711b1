// What a source yields at one place.
struct Noise {
  float value;
  float cell;    // A random value for each cell, above 0; exactly 0 where a cell is empty.
  float facet;   // A ramp across each cell in a random direction, 0.5 at its feature point.
  float center;  // The distance to the cell's feature point, in cells.
};

// For a source that has no cells.
Noise plain_noise(float value) { return Noise(value, 0.5, 0.5, 0.0); }
