#pragma once

#include <algorithm>
#include <functional>

#include "render/job.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {

/// The tests of filters share this document, and so its shaders. "land" is what they filter, and "driver" can drive it.
inline Document land_of(glm::ivec2 size, const std::vector<std::string>& assignments = {}) {
  Document document = document_with(R"(
      {"name": "driver", "source": "perlin", "cells": [4, 3], "seed": 7, "writes": []},
      {"name": "land", "source": "perlin", "cells": [3, 2], "seed": 2, "writes": [{"map": "height"}]})");
  document.size = size;
  return changed(document, assignments);
}

/// With a list of filters, as JSON, on its top layer.
inline Document with_filters(const Document& document, std::string_view filters) {
  return changed(document, {fmt::format("layers.{}.filters=[{}]", document.layers.back().name, filters)});
}

inline Image height_of(const Document& document) { return renderer().render(document, Map::height); }

/// The whole picture, put together from a job's tiles.
inline Image drawn_in_tiles(const Document& document, Map map, const JobOptions& options) {
  Job job(renderer().pipeline(), document, {map}, options);
  return picture_of(job, map);
}

inline Image filtered(const Document& document, std::string_view filters) {
  return height_of(with_filters(document, filters));
}

inline Image driver_of(Document document) {
  document.layers.pop_back();
  document.layers.back().writes = {Write()};
  return height_of(document);
}

inline Image combined(Image first, const Image& second, const std::function<float(float, float)>& combine) {
  std::ranges::transform(first.values, second.values, first.values.begin(), combine);
  return first;
}

inline Image negative_of(const Image& image) {
  return combined(image, image, [](float value, float) { return 1 - value; });
}

}  // namespace cellsmith::test
