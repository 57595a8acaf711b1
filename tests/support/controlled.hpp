#pragma once

#include "support/documents.hpp"

namespace cellsmith::test {

/// A document of 64 x 64 pixels, from the JSON of its controls and of its layers.
inline Document controlled(std::string_view controls, std::string_view layers) {
  const std::string text =
      fmt::format(R"({{"cellsmith": 2, "size": 64, "controls": [{}], "layers": [{}]}})", controls, layers);
  return parse_document(text, "test", catalog());
}

constexpr std::string_view paving_layers = R"(
    {"name": "stones", "source": "cellular", "writes": [
        {"map": "height"}, {"map": "color", "gradient": {"stops": [[0, "#303030"], [0.6, "#808080"], [1, "#d0c8c0"]]}}]},
    {"name": "water", "start": "below", "layers": [
        {"name": "film", "source": "perlin", "writes": [{"map": "color", "levels": [0.1, 1], "blend": "multiply"}]}]})";

/// A layer and a group, with a control of each kind.
inline Document paving() {
  return controlled(R"(
      {"name": "mess", "value": 5, "range": [0, 10], "drives": [
          {"key": "layers.stones.params.jitter", "to": [0.2, 1]}, {"key": "layers.stones.cells", "to": [4, 12]}]},
      {"name": "square", "value": false, "drives": [{"key": "layers.0.params.metric", "to": ["euclidean", "chebyshev"]}]},
      {"name": "stone color", "value": "#808080", "drives": [{"key": "layers.stones.writes.1.gradient"}]},
      {"name": "wet", "value": 0.5, "help": "How wet it is.", "drives": [
          {"key": "layers.water.opacity"}, {"key": "layers.water.layers.film.writes.0.levels.1", "to": [1, 0.35, 0.5]}]})",
                    paving_layers);
}

inline const Layer& layer_called(const Document& document, std::string_view name) {
  return document.layers.at(find_layer(document, name).value());
}

}  // namespace cellsmith::test
