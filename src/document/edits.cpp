#include "document/edits.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/built_in_images.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/domains.hpp"
#include "document/linking.hpp"
#include "document/noises.hpp"
#include "document/unclaimed.hpp"

namespace cellsmith {
namespace {

/// A source's name without its folder or "builtin:", and without its extension.
std::string source_stem(const std::string& name) {
  return std::filesystem::path(name.substr(names_built_in_image(name) ? built_in_image_prefix.size() : 0))
      .stem()
      .string();
}

void round_count(double& count) { count = std::max(1.0, std::round(count)); }

void round_counts(CellCount& cells) {
  round_count(cells.across);
  if (cells.down) round_count(*cells.down);
  if (cells.deep) round_count(*cells.deep);
}

void replace_source(Noise& noise, const Operator& source) {
  if (source.faulty && source.file) set_aside_values(noise);
  set_source(noise, source);
}

/// One copy in its own proportions, which paints and raises only where it is opaque.
void lay_as_decal(Layer& layer, bool on_others) {
  layer.noise.params["fit"] = "contain";
  layer.noise.params["beyond"] = "clear";
  if (!on_others) return;
  layer.writes = {{.map = Map::color, .read = Read::rgb, .mask = Mask{.layer = layer.name, .read = Read::alpha}},
                  {.map = Map::height, .read = Read::alpha, .levels{0, 0.1}, .blend = Blend::add}};
}

/// A coat of paint, in a colour that could be nothing else.
std::vector<Write> fill_writes(const Document& document) {
  std::vector<Write> writes{{.map = Map::color, .gradient = Gradient{.stops{{0, {176, 84, 56}}}}},
                            {.map = Map::roughness, .levels{0, 0.6}}};
  // A cloud with a roughness would be shown as a solid.
  if (document.domain == Domain::volume && !writes_map(document, Map::roughness)) writes.pop_back();
  if (writes_map(document, Map::metallic)) writes.push_back({.map = Map::metallic, .levels{0, 0}});
  return writes;
}

}  // namespace

bool writes_map(const Document& document, Map map) {
  return std::ranges::any_of(document.layers, [&](const Layer& layer) {
    return !layer.group && std::ranges::count(layer.writes, map, &Write::map) > 0;
  });
}

Layer new_layer(const Operator& source, const Document& document) {
  Layer layer{.name = source_stem(source.name), .noise{.source = source.name, .params = source.complete()}};
  for (const Layer& other : document.layers)
    layer.noise.seed = std::max(layer.noise.seed, other.noise.seed % limits::seed + 1);
  if (source.below) {
    layer.writes = {write_back(layer.noise)};
  } else if (source.uniform) {
    layer.writes = fill_writes(document);
  } else if (source.whole_shader()) {
    layer.writes = {{.map = Map::color, .read = Read::rgb}, {.map = Map::height}};
    if (source.translucent && document.layers.empty())
      layer.writes.push_back({.map = Map::opacity, .read = Read::alpha});
    if (source.image && source.translucent) lay_as_decal(layer, !document.layers.empty());
  } else if (!document.layers.empty()) {
    layer.writes = {{.map = Map::height, .levels{-0.1, 0.1}, .blend = Blend::add},
                    {.map = Map::color, .blend = Blend::overlay, .opacity = 0.5}};
  }
  return layer;
}

Document document_of(const Operator& source) {
  Document document{.name = source_stem(source.name)};
  document.layers.push_back(new_layer(source, document));
  return document;
}

Document new_document(const Catalog& catalog, Domain domain) {
  Document document = document_of(catalog.source("cellular"));
  document.name.clear();
  document.domain = domain;
  document.size = usual_size(domain);
  Layer& layer = document.layers.front();
  if (domain == Domain::volume) {
    // Puffs, and not the walls between them.
    layer.noise.cells = {4};
    layer.noise.fractal = Fractal{.octaves = 3};
    layer.range = {0.95, 0.1};
    layer.writes = {{.map = Map::height}};
  } else if (domain == Domain::sphere) {
    layer.noise.cells = {32};
    document.material.depth = 0.01;
    document.material.occlusion_radius = 0.02;
  }
  return document;
}

void set_source(Noise& noise, const Operator& source) {
  noise.source = source.name;
  noise.params = values_of(noise, source);
  if (!source.faulty) noise.unclaimed.clear();
}

std::map<std::string, std::filesystem::path> images_of(const Noise& noise, const Operator& source) {
  std::map<std::string, std::filesystem::path> images;
  for (const Parameter& parameter : source.parameters) {
    if (parameter.form != Form::image) continue;
    const auto path = std::get<std::string>(given_value(noise, parameter).value_or(parameter.initial));
    if (!path.empty()) images[parameter.key] = path;
  }
  return images;
}

void replace_file(Document& document, const std::filesystem::path& from, const std::filesystem::path& to,
                  const Catalog& catalog) {
  Document result = document;
  for (Layer& layer : result.layers) {
    for (Noise* noise : noises_of(layer)) {
      if (noise->source == from) replace_source(*noise, catalog.source(to.string()));
      for (const auto& [key, image] : images_of(*noise, catalog.source(noise->source))) {
        if (image == from) noise->params[key] = to.string();
      }
    }
  }
  document = std::move(result);
}

void round_cells(Document& document) {
  if (!document.tile || document.domain == Domain::sphere) return;
  for (Layer& layer : document.layers) {
    for (Noise* noise : noises_of(layer)) round_counts(noise->cells);
  }
}

void conform(Write& write) {
  if (!is_color(write.map) && write.read == Read::rgb) write.read = Read::cell;
  if (!is_color(write.map) || is_color(write.read)) write.gradient.reset();
}

Document without_noises(Document document, const std::function<bool(const Noise&)>& unwanted) {
  for (Layer& layer : document.layers) {
    if (layer.warp && unwanted(layer.warp->noise)) layer.warp.reset();
    if (!unwanted(layer.noise)) continue;
    layer.noise = {.source = "flat"};
    layer.visible = false;
  }
  return document;
}

}  // namespace cellsmith
