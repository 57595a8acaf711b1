// A walk over only those cells whose shapes can reach a place. Cells count from the place's own.

struct CellBox {
  vec2 first;
  vec2 last;
};

// The cells that come within `reach` of the place on both axes, but none more than `most` steps away.
CellBox cells_within(vec2 p, float reach, float most) {
  reach = max(reach, 0.0);
  return CellBox(max(floor(fract(p) - reach), -most), min(floor(fract(p) + reach), most));
}

// Moves on, in reading order. After the last cell it starts again, and returns false.
bool next_in_box(inout vec2 cell, CellBox box) {
  cell = cell.x < box.last.x ? cell + vec2(1.0, 0.0) : vec2(box.first.x, cell.y + 1.0);
  bool within = cell.y <= box.last.y;
  cell.y = within ? cell.y : box.first.y;
  return within;
}
