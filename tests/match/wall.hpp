#pragma once

#include <algorithm>

#include "base/srgb.hpp"
#include "match/surface_job.hpp"
#include "support/controlled.hpp"

namespace cellsmith::test {

/// Bricks, with a control of each kind that a fit treats in its own way.
inline Document wall() {
  return controlled(R"(
      {"name": "brick size", "value": 1, "range": [0, 2], "drives": [
          {"key": "layers.bricks.cells", "to": [[8, 24], [4, 12], [2, 6]]}, {"key": "material.depth", "to": [0.005, 0.015]}]},
      {"name": "joints", "value": 0.3, "drives": [{"key": "layers.bricks.range", "to": [[0, 0.05], [0.15, 0.2]]}]},
      {"name": "brick color", "value": "#905038", "drives": [{"key": "layers.bricks.writes.2.gradient"}]})",
                    R"(
      {"name": "bricks", "source": "blocks", "cells": [4, 12], "offset": [0.25, 0.5],
       "params": {"aspect": 3, "bond": "running", "width_spread": 0, "height_spread": 0}, "writes": [
          {"map": "height"}, {"map": "color", "gradient": {"stops": [[0, "#b0a898"]]}},
          {"map": "color", "read": "cell", "gradient": {"stops": [[0, "#804030"], [1, "#a06040"]]}, "mask": {"layer": "bricks"}}]},
      {"name": "grit", "source": "perlin", "cells": 40, "writes": [{"map": "color", "levels": [0.4, 0.6], "blend": "overlay"}]})");
}

/// Every picture is drawn as a match draws it, so that the tests share their programs.
inline Appearance appearance(const Document& document, int side = 256) {
  return draw_appearance(renderer().pipeline(), document, glm::ivec2(side));
}

inline Image photo_of(const Document& document, int side = 256) {
  return image_from_log(seen(appearance(document, side), 1));
}

inline Image color_map(const Document& document, int side = 64) {
  return image_from_log(appearance(document, side).color);
}

/// With each pixel's light multiplied by a function of its place, from 0 to 1, and of the channel.
template <class Gain>
Image relit(Image photo, Gain gain) {
  for (size_t i = 0; i < photo.values.size(); ++i) {
    const auto pixel = static_cast<int>(i) / photo.channels;
    const glm::vec2 place = glm::vec2(pixel % photo.size.x, pixel / photo.size.x) / glm::vec2(photo.size);
    const float light = light_of_code(photo.values[i]) * gain(place, static_cast<int>(i) % photo.channels);
    photo.values[i] = cellsmith::srgb_encoded(std::min(light, 1.0F));
  }
  return photo;
}

inline size_t drive_count(const Document& document) {
  size_t count = document.drives.size();
  for (const Layer& layer : document.layers) count += layer.drives.size();
  return count;
}

}  // namespace cellsmith::test
