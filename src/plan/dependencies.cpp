#include "plan/dependencies.hpp"

#include <utility>

namespace cellsmith {

Dependencies::Dependencies(const Document& document, std::span<const Map> wanted) : document_(document) {
  for (const Map map : wanted) maps_.insert(written_map(map));
  // A walk may find that another map is read, whose writes the next then takes in.
  for (size_t known = 0; std::exchange(known, maps_.size()) != maps_.size();) walk();
  for (const size_t index : std::set(layers_)) {
    if (const std::optional<size_t> cells = shifting_layer(document, document.layers[index])) layers_.insert(*cells);
  }
}

void Dependencies::walk() {
  for (size_t index = 0; index < document_.layers.size(); ++index) {
    const Layer& layer = document_.layers[index];
    for (const Write& write : layer.writes) {
      if (!needs(layer, write)) continue;
      note_read(index, write.read);
      // Tone steps are given the layer's cell value.
      if (!write.tone.empty()) layers_.insert(index);
      note_mask(layer.mask);
      note_mask(write.mask);
    }
  }
}

void Dependencies::note_read(size_t layer, Read read) {
  if (read == Read::height || read == Read::color) {
    maps_.insert(read == Read::height ? Map::height : Map::color);
  } else {
    layers_.insert(layer);
  }
}

void Dependencies::note_mask(const std::optional<Mask>& mask) {
  if (!mask) return;
  const std::optional<size_t> layer = masking_layer(document_, *mask);
  note_read(layer.value_or(0), mask->read);
  if (layer) note_mask(document_.layers[*layer].mask);
}

}  // namespace cellsmith
