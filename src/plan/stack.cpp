#include "plan/stack.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "plan/noise_planner.hpp"

namespace cellsmith {
namespace {

/// The map so far that is read, if it is not a layer.
std::optional<Map> map_behind(Read read) {
  if (read == Read::height) return Map::height;
  return read == Read::color ? std::optional(Map::color) : std::nullopt;
}

class StackBuilder {
 public:
  StackBuilder(const Document& document, const Catalog& catalog, bool shifters_too)
      : document_(document), catalog_(catalog), shifters_too_(shifters_too) {}

  /// Adds to `maps` those that the steps read.
  Stack build(std::set<Map>& maps) {
    for (size_t index = 0; index < document_.layers.size(); ++index) {
      const Layer& layer = document_.layers[index];
      for (const Write& write : layer.writes) {
        if (!layer.visible || !maps.contains(write.map)) continue;
        if (steps_.empty()) add_masks(layer.mask, Coverage::layer);
        add_masks(write.mask, Coverage::write);
        add_write(index, write);
      }
      if (steps_.empty()) continue;
      for (const Step& step : steps_) {
        if (const std::optional<Map> map = map_behind(step.read())) maps.insert(*map);
      }
      stack_.work.runs.push_back(std::exchange(steps_, {}));
      stack_.writers.push_back(index);
    }
    return std::move(stack_);
  }

 private:
  Slot read(size_t index) {
    const Layer& layer = document_.layers[index];
    const std::optional<size_t> shifter = shifter_of(document_, layer, catalog_);
    if (shifter && shifters_too_) read(*shifter);
    const Operator& source = catalog_.source(layer.noise.source);
    return stack_.slot_of(index, {has_cells(source), source.whole_shader(), Shaping{layer.range, layer.tone}});
  }

  void add_masks(std::optional<Mask> mask, Coverage coverage) {
    for (bool first = true; mask; first = false) {
      const std::optional<size_t> layer = masking_layer(document_, *mask);
      mask->layer.clear();
      steps_.push_back({MaskStep{*mask, coverage, first}, layer ? std::optional(read(*layer)) : std::nullopt});
      mask = layer ? document_.layers[*layer].mask : std::nullopt;
    }
  }

  void add_write(size_t index, Write write) {
    // Tone steps are given the layer's cell value.
    const bool reads_layer = !map_behind(write.read) || !write.tone.empty();
    const bool masked = std::exchange(write.mask, std::nullopt).has_value();
    steps_.push_back({WriteStep{std::move(write), document_.layers[index].mask.has_value(), masked},
                      reads_layer ? std::optional(read(index)) : std::nullopt});
  }

  const Document& document_;
  const Catalog& catalog_;
  bool shifters_too_;
  Stack stack_;
  std::vector<Step> steps_;  ///< Of the layer in hand.
};

}  // namespace

Slot Stack::slot_of(size_t layer, const LayerInput& input) {
  const auto known = std::ranges::find(read, layer);
  if (known != read.end()) return known - read.begin();
  read.push_back(layer);
  work.layers.push_back(input);
  return read.size() - 1;
}

Stack stack_of(const Document& document, std::span<const Map> maps, const Catalog& catalog, bool shifters_too) {
  std::set<Map> wanted;
  for (const Map map : maps) wanted.insert(written_map(map));
  std::set<Map> needed = wanted;
  Stack stack;
  // The steps may read another map, whose writes the next round then takes in.
  for (size_t known = 0; std::exchange(known, needed.size()) != needed.size();)
    stack = StackBuilder(document, catalog, shifters_too).build(needed);
  stack.work.maps.assign(wanted.begin(), wanted.end());
  return stack;
}

std::map<Map, Key> map_keys(const StackPass& stack, std::span<const Key> inputs) {
  std::map<Map, Key> maps;
  std::map<Coverage, Key> coverages;
  for (const std::vector<Step>& run : stack.runs) {
    for (const Step& step : run) {
      const std::optional<Map> map = map_behind(step.read());
      const Key own = key_of(step.action, map ? maps[*map] : 0,
                             step.layer ? key_of(inputs[*step.layer], stack.layers[*step.layer]) : 0);
      if (const auto* masking = std::get_if<MaskStep>(&step.action)) {
        coverages[masking->coverage] = key_of(own, masking->first ? 0 : coverages[masking->coverage]);
      } else {
        const auto& [write, layer_masked, write_masked] = std::get<WriteStep>(step.action);
        maps[write.map] = key_of(own, maps[write.map], layer_masked ? coverages[Coverage::layer] : 0,
                                 write_masked ? coverages[Coverage::write] : 0);
      }
    }
  }
  return maps;
}

}  // namespace cellsmith
