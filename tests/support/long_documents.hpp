#pragma once

#include "cellsmith/document/limits.hpp"
#include "document/reads.hpp"
#include "support/rendering.hpp"

namespace cellsmith::test {

/// One of each step.
inline Tone longest_tone() {
  Tone tone;
  for (const Operator& step : catalog().tones) tone.push_back({step.name});
  tone.resize(limits::tone_steps, tone.back());
  return tone;
}

/// Each layer is masked by the next, and the last by the height. Each writes every map, under a mask of its own.
inline Document chained_layers(size_t count, const Tone& layer_tone, const Tone& write_tone) {
  Document document{.size{24, 24}};
  for (size_t i = 0; i < count; ++i) {
    Layer& layer = document.layers.emplace_back(Layer{.name = std::to_string(i),
                                                      .noise{.source = "white", .cells{6}, .seed = static_cast<int>(i)},
                                                      .tone = layer_tone,
                                                      .mask = Mask{std::to_string(i + 1), Read::value, 0, {-4, 1}},
                                                      .writes{}});
    if (i + 1 == count) layer.mask = Mask{.read = Read::height, .range{4, 0}};
    for (const Map map : writable_maps) {
      layer.writes.push_back({.map = map,
                              .read = map == Map::emission ? Read::rgb : Read::value,
                              .tone = write_tone,
                              .opacity = 0.6,
                              .mask = Mask{"0", Read::cell, static_cast<int>(map), {-1, 1}}});
    }
  }
  return document;
}

}  // namespace cellsmith::test
