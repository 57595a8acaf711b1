#include "document/edits.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"

namespace cellsmith {
namespace {

template <class Visit>
void for_each_mask(Layer& layer, Visit visit) {
  if (layer.mask) visit(layer.mask);
  for (Write& write : layer.writes) {
    if (write.mask) visit(write.mask);
  }
}

void redirect_references(Layer& layer, const std::string& from, const std::string& to) {
  if (!from.empty() && layer.shift_by == from) layer.shift_by = to;
  for_each_mask(layer, [&](std::optional<Mask>& mask) {
    if (mask && mask->layer == from) mask->layer = to;
  });
}

void drop_dangling_references(Document& document) {
  for (Layer& layer : document.layers) {
    if (!shifting_layer(document, layer)) layer.shift_by.clear();
    for_each_mask(layer, [&](std::optional<Mask>& mask) {
      if (mask && mask->read != Read::height && !find_layer(document, mask->layer)) mask.reset();
    });
  }
}

/// "stones" becomes "stones 2", and "stones 2" becomes "stones 3".
std::string free_name(const Document& document, std::string_view wanted) {
  std::string name(trim(wanted).empty() ? "layer" : trim(wanted));
  const size_t space = name.find_last_not_of("0123456789");
  const std::string stem = space != std::string::npos && name[space] == ' ' ? name.substr(0, space) : name;
  for (int number = 2; find_layer(document, name); ++number) name = fmt::format("{} {}", stem, number);
  return name;
}

void round_count(double& count) { count = std::max(1.0, std::round(count)); }

void round_counts(CellCount& cells) {
  round_count(cells.across);
  if (cells.down) round_count(*cells.down);
}

}  // namespace

Layer new_layer(const Operator& source, const Document& document) {
  Layer layer{.name = std::filesystem::path(source.name).stem().string(),
              .noise{.source = source.name, .params = source.complete()}};
  for (const Layer& other : document.layers)
    layer.noise.seed = std::max(layer.noise.seed, other.noise.seed % limits::seed + 1);
  if (source.picture) {
    layer.writes = {{.map = Map::color, .read = Read::rgb}, {.map = Map::height}};
    if (source.translucent && document.layers.empty())
      layer.writes.push_back({.map = Map::opacity, .read = Read::alpha});
  } else if (!document.layers.empty()) {
    layer.writes = {{.map = Map::height, .levels{-0.1, 0.1}, .blend = Blend::add},
                    {.map = Map::color, .blend = Blend::overlay, .opacity = 0.5}};
  }
  return layer;
}

Document document_of(const Operator& source) {
  Document document{.name = std::filesystem::path(source.name).stem().string()};
  document.layers.push_back(new_layer(source, document));
  return document;
}

void insert_layer(Document& document, size_t index, Layer layer) {
  if (document.layers.size() >= limits::layers)
    fail("there is no room for layer {}: the limit is {} layers", in_quotes(layer.name), limits::layers);
  const std::string name = free_name(document, layer.name);
  redirect_references(layer, layer.name, name);
  layer.name = name;
  document.layers.insert(document.layers.begin() + static_cast<std::ptrdiff_t>(index), std::move(layer));
  drop_dangling_references(document);
  round_cells(document);
}

void remove_layer(Document& document, size_t index) {
  document.layers.erase(document.layers.begin() + static_cast<std::ptrdiff_t>(index));
  drop_dangling_references(document);
}

void move_layer(Document& document, size_t from, size_t to) {
  for (; from < to; ++from) std::swap(document.layers[from], document.layers[from + 1]);
  for (; from > to; --from) std::swap(document.layers[from], document.layers[from - 1]);
}

void rename_layer(Document& document, size_t index, const std::string& name) {
  const std::string old_name = std::exchange(document.layers[index].name, "");
  const std::string new_name = free_name(document, name);
  document.layers[index].name = new_name;
  for (Layer& layer : document.layers) redirect_references(layer, old_name, new_name);
}

void set_source(Noise& noise, const Operator& source) {
  noise.source = source.name;
  noise.params = source.complete(noise.params);
}

void round_cells(Document& document) {
  if (!document.tile) return;
  for (Layer& layer : document.layers) {
    round_counts(layer.noise.cells);
    if (layer.warp) round_counts(layer.warp->noise.cells);
  }
}

void conform(Write& write) {
  if (!is_color(write.map) && is_color(write.read)) write.read = Read::cell;
  if (!is_color(write.map) || is_color(write.read)) write.gradient.reset();
}

bool may_mask(const Document& document, size_t index, size_t other) {
  std::optional<size_t> link = other;
  for (size_t steps = 0; link && link != index && steps < document.layers.size(); ++steps) {
    const std::optional<Mask>& mask = document.layers[*link].mask;
    link = mask ? masking_layer(document, *mask) : std::nullopt;
  }
  return !link;
}

Document soloed(Document document, size_t index) {
  for (size_t i = 0; i < document.layers.size(); ++i) document.layers[i].visible = i == index;
  return document;
}

Document isolated(const Document& document, size_t index) {
  Document alone{.size = document.size, .tile = document.tile, .seed = document.seed, .hash = document.hash};
  const auto keep = [&](Layer layer, const char* name, std::vector<Write> writes) {
    layer.name = name;
    layer.visible = true;
    layer.mask.reset();
    layer.writes = std::move(writes);
    alone.layers.push_back(std::move(layer));
  };
  keep(document.layers[index], "", {{.map = Map::color}});
  if (const std::optional<size_t> cells = shifting_layer(document, document.layers[index])) {
    keep(document.layers[*cells], "cells", {});
    alone.layers.front().shift_by = "cells";
  }
  return alone;
}

}  // namespace cellsmith
