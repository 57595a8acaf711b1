#include "export/series.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"

namespace cellsmith {
namespace {

int parse_seed(std::string_view digits, std::string_view item) {
  digits = trim(digits);
  int seed = -1;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, seed).ptr == end && seed >= 0) return seed;
  fail("{} is not a seed or a range such as 1..50; seeds run from 0 to {}", in_quotes(trim(item)), limits::seed);
}

int squarest_columns(int frames) {
  int columns = 1;
  while (columns * columns < frames || frames % columns != 0) ++columns;
  return columns;
}

}  // namespace

std::vector<int> parse_seeds(std::string_view text) {
  std::set<int> seeds;
  for (size_t start = 0; start <= text.size();) {
    const std::string_view item = text.substr(start, text.find(',', start) - start);
    start += item.size() + 1;
    const std::string_view joint = item.find("..") == std::string_view::npos ? "-" : "..";
    const size_t middle = item.find(joint);
    const int first = parse_seed(item.substr(0, middle), item);
    const int last = middle == std::string_view::npos ? first : parse_seed(item.substr(middle + joint.size()), item);
    for (int step = 0; step <= std::abs(last - first); ++step) {
      seeds.insert(std::min(first, last) + step);
      if (std::ssize(seeds) > limits::pictures) fail("there are more than the limit of {} seeds", limits::pictures);
    }
  }
  return {seeds.begin(), seeds.end()};
}

glm::ivec2 sheet_grid(const Series& series, glm::ivec2 frame_size) {
  const int frames = std::max(series.frames, 1);
  if (frames > limits::frames) fail("{} frames are more than the limit of {}", frames, limits::frames);
  if (std::ssize(series.seeds) * frames > limits::pictures) {
    fail("{} seeds of {} frames are more than the limit of {} pictures", series.seeds.size(), frames, limits::pictures);
  }
  if (!series.flipbook) return {1, 1};
  const int columns = series.columns > 0 ? series.columns : squarest_columns(frames);
  if (frames % columns != 0) fail("{} frames do not fill whole rows of {} columns", frames, columns);
  const glm::ivec2 grid(columns, frames / columns);
  const glm::ivec2 sheet = grid * frame_size;
  if (std::max(sheet.x, sheet.y) > limits::image_side) {
    fail("a sheet of {} x {} frames would be {} x {} pixels, past the limit of {}; use fewer or smaller frames", grid.x,
         grid.y, sheet.x, sheet.y, limits::image_side);
  }
  return grid;
}

}  // namespace cellsmith
