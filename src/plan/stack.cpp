#include "plan/stack.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "document/groups.hpp"
#include "document/noises.hpp"
#include "document/reads.hpp"
#include "plan/cells.hpp"
#include "plan/trace.hpp"

namespace cellsmith {
namespace {

/// Counting from the far end of a chain of masks, the product is stored after each so many. A reader multiplies only as
/// far as the next such, or the work would grow as the square of the chain.
constexpr int masks_between_stores = 4;

class StackBuilder {
 public:
  /// Adds to `maps` those that the steps read.
  StackBuilder(const Document& document, const Catalog& catalog, bool standalone, std::set<Map>& maps, StackPoint until)
      : document_(document),
        catalog_(catalog),
        standalone_(standalone),
        maps_(maps),
        until_(until),
        ground_(until == StackPoint() || document.layers.empty() ? 0 : ground_of(document, until.layer)) {}

  Stack build() {
    add_members(std::nullopt);
    return std::move(stack_);
  }

  Stack build_with(const Trace& trace) {
    trace_ = &trace;
    return build();
  }

  /// The mask is at the point where the stack ends.
  Stack build_to(const MaskProbe& probe) {
    add_members(std::nullopt);
    const Layer& layer = document_.layers[probe.layer];
    std::optional<Mask> mask = probe.write ? layer.writes[*probe.write].mask : layer.mask;
    if (mask && probe.raw) mask->range = MaskProbe::raw_range;
    add_masks(mask, Coverage::write, until_);
    if (probe.raw) steps_.resize(1);
    end_run(probe.layer);
    // Black, and then white through the mask. What these two read does not count, so it needs no writes.
    for (const double level : {0, 1}) {
      const Write fill{.map = Map::opacity, .read = Read::opacity, .levels = glm::dvec2(level)};
      stack_.work.runs.back().push_back({WriteStep{fill, false, level > 0}});
    }
    return std::move(stack_);
  }

  Stack build_coverage(size_t index) {
    of_stored_coverage_ = true;
    add_masks(document_.layers[index].mask, Coverage::write, {index, 0});
    // That map starts at 0.
    steps_.push_back({WriteStep{{.map = Map::metallic, .read = Read::metallic, .levels{1, 1}}, false, true}});
    end_run(index);
    stack_.work.maps = {Map::metallic};
    stack_.work.lone = true;
    return std::move(stack_);
  }

 private:
  void add_members(std::optional<size_t> group) {
    for (const size_t index : members_of(document_, group)) {
      if (index < ground_) continue;
      if (!document_.layers[index].group) {
        add_layer(index);
      } else if (index != until_.layer && lies_in(document_, until_.layer, index)) {
        // The stack ends inside it, so it is never laid over anything.
        add_members(index);
      } else if (StackPoint{index, 0} < until_) {
        add_group(index);
      }
    }
  }

  void add_layer(size_t index) {
    const Layer& layer = document_.layers[index];
    for (StackPoint point{index, 0}; point.write < layer.writes.size() && point < until_; ++point.write) {
      Write write = layer.writes[point.write];
      const bool marks = is_traced(index) && point.write == strongest_write(layer);
      if (!layer.visible || !(marks || maps_.contains(write.map))) continue;
      if (steps_.empty()) add_masks(layer.mask, Coverage::layer, {index, 0});
      add_masks(write.mask, Coverage::write, point);
      write.opacity *= layer.opacity;
      if (marks) steps_.push_back({trace_->mark(write.opacity, layer.mask.has_value(), write.mask.has_value())});
      if (maps_.contains(write.map)) add_write(std::move(write), point);
    }
    end_run(index);
  }

  void add_group(size_t index) {
    const Layer& layer = document_.layers[index];
    const Group& group = *layer.group;
    CloseStep close{layer.depth, layer.mask.has_value(), layer.opacity};
    std::ranges::copy_if(maps_, std::back_inserter(close.maps),
                         [&](Map map) { return changes_map(document_, index, map); });
    if (changes_trace(index)) close.maps.push_back(trace_->carrier);
    if (close.maps.empty()) return;
    if (group.meet == Meet::height) close.softness = group.softness;
    if (has_own_height(group) && maps_.contains(Map::height)) close.level_and_relief = {group.level, group.relief};
    add_masks(layer.mask, Coverage::layer, {index, 0});
    steps_.push_back({OpenStep{layer.depth, group.start == Start::fresh, close.masked}});
    end_run(index);
    add_members(index);
    if (group.start == Start::fresh && is_traced(index)) steps_.push_back({trace_->mark(1, false, false)});
    steps_.push_back({std::move(close)});
    end_run(index);
  }

  bool is_traced(size_t index) const { return trace_ != nullptr && lies_in(document_, index, trace_->layer); }

  bool changes_trace(size_t group) const {
    if (trace_ == nullptr || !document_.layers[group].visible) return false;
    // Whatever covers every map hides what lies under it.
    return is_traced(group) || lies_in(document_, trace_->layer, group) ||
           (group > trace_->layer && changes_every_map(document_, group));
  }

  void end_run(size_t writer) {
    if (steps_.empty()) return;
    for (const Step& step : steps_) {
      if (const std::optional<Map> map = map_read_by(step.read())) maps_.insert(*map);
    }
    stack_.work.runs.push_back(std::exchange(steps_, {}));
    stack_.writers.push_back(writer);
  }

  std::optional<Slot> read(size_t index, Read what, bool toned = false) {
    const Layer& layer = document_.layers[index];
    if (what == Read::flow && !any_filter_has(&FilterNeeds::flow, layer, catalog_)) return std::nullopt;
    const std::optional<size_t> shifter = layer_with_cells(document_, layer.shift_by, index, catalog_);
    if (shifter && standalone_ && document_.layers[*shifter].filters.empty()) read(*shifter, Read::cell);
    const auto [reading, input] = layer_reading(document_, index, what, toned, catalog_);
    return stack_.slot_of(reading, input);
  }

  /// `Reader` is Mask or Write.
  template <class Reader>
  Slot survey(const Reader& reader, StackPoint point) {
    return stack_.slot_of(survey_at(document_, point, reader.read, reader.radius, reader.angle), {.has_cells = false});
  }

  /// How many masks a layer's coverage multiplies. Nothing if one reads the surface so far, which differs by reader.
  std::optional<int> chain_length(size_t index) {
    const std::optional<Mask>& mask = document_.layers[index].mask;
    if (!mask) return 0;
    if (const auto known = chain_lengths_.find(index); known != chain_lengths_.end()) return known->second;
    const std::optional<size_t> next =
        reads_layer(mask->read) ? linked_layer(document_, mask->layer, index) : std::nullopt;
    const std::optional<int> behind = next ? chain_length(*next) : std::nullopt;
    return chain_lengths_[index] = behind ? std::optional(*behind + 1) : std::nullopt;
  }

  /// Whether a reader that has multiplied so many masks finds the rest stored, as the coverage of `owner`.
  bool finds_stored(size_t owner, int multiplied) {
    if (multiplied == 0 || standalone_) return false;
    const std::optional<int> length = of_stored_coverage_ ? multiplied : chain_length(owner);
    return length && *length % masks_between_stores == 0;
  }

  void add_masks(std::optional<Mask> mask, Coverage coverage, StackPoint point) {
    size_t owner = point.layer;
    for (int count = 0; mask; ++count) {
      if (finds_stored(owner, count)) {
        const Slot stored = stack_.slot_of({Reading::Part::coverage, {owner}}, {.has_cells = false});
        return steps_.push_back({MaskStep{{}, coverage, false}, stored});
      }
      const std::optional<size_t> layer =
          reads_layer(mask->read) ? linked_layer(document_, mask->layer, owner) : std::nullopt;
      mask->layer.clear();
      Step step{MaskStep{*mask, coverage, count == 0}};
      if (layer) step.layer = read(*layer, mask->read);
      if (surveys(mask->read)) step.layer = survey(*mask, point);
      steps_.push_back(std::move(step));
      mask = layer ? document_.layers[*layer].mask : std::nullopt;
      owner = layer.value_or(owner);
    }
  }

  /// A filter that takes no colour still bevels the alpha that a write reads. As a mask the alpha keeps its outline.
  bool shapes_alpha(const Layer& layer) const {
    return catalog_.source(layer.noise.source).whole_shader() &&
           any_filter_has(&FilterNeeds::own_state, layer, catalog_);
  }

  void add_write(Write write, StackPoint point) {
    // Tone steps are given the layer's cell value.
    const bool toned = !write.tone.empty();
    std::optional<Slot> input;
    if (surveys(write.read)) {
      input = survey(write, point);
    } else if (write.read == Read::alpha && shapes_alpha(document_.layers[point.layer])) {
      write.read = Read::value;
      input = stack_.slot_of({Reading::Part::alpha, {point.layer}}, {.has_cells = false});
    } else if (reads_layer(write.read) || toned) {
      input = read(point.layer, write.read, toned);
    }
    const bool masked = std::exchange(write.mask, std::nullopt).has_value();
    steps_.push_back({WriteStep{std::move(write), document_.layers[point.layer].mask.has_value(), masked}, input});
  }

  const Document& document_;
  const Catalog& catalog_;
  bool standalone_;
  std::set<Map>& maps_;
  StackPoint until_;
  size_t ground_;
  const Trace* trace_ = nullptr;
  std::map<size_t, std::optional<int>> chain_lengths_;
  bool of_stored_coverage_ = false;
  Stack stack_;
  std::vector<Step> steps_;  ///< Of the layer in hand.
};

/// The steps may read a map that is not yet `needed`, whose writes the next build then takes in.
template <class Build>
Stack settled(const std::set<Map>& needed, const Build& build) {
  Stack stack;
  for (std::optional<size_t> known; std::exchange(known, needed.size()) != needed.size();) stack = build();
  return stack;
}

}  // namespace

Slot Stack::slot_of(const Reading& reading, const LayerInput& input) {
  const auto known = std::ranges::find(read, reading);
  if (known != read.end()) return known - read.begin();
  read.push_back(reading);
  work.layers.push_back(input);
  return read.size() - 1;
}

Stack stack_of(const Document& document, std::span<const Map> maps, const Catalog& catalog, bool standalone,
               StackPoint until) {
  std::set<Map> wanted;
  for (const Map map : maps) wanted.insert(written_map(map));
  std::set<Map> needed = wanted;
  Stack stack = settled(needed, [&] { return StackBuilder(document, catalog, standalone, needed, until).build(); });
  stack.work.maps.assign(wanted.begin(), wanted.end());
  return stack;
}

Stack stack_of_mask(const Document& document, const MaskProbe& probe, const Catalog& catalog) {
  std::set<Map> needed;
  const StackPoint until{probe.layer, probe.write.value_or(0)};
  Stack stack = settled(needed, [&] { return StackBuilder(document, catalog, false, needed, until).build_to(probe); });
  stack.work.maps = {Map::opacity};
  return stack;
}

Stack stack_of_coverage(const Document& document, size_t layer, const Catalog& catalog) {
  std::set<Map> needed;
  return StackBuilder(document, catalog, false, needed, {}).build_coverage(layer);
}

Stack stack_of_landing(const Document& document, size_t layer, const Catalog& catalog) {
  for (const Map carrier : Trace::carriers) {
    const Trace trace{layer, carrier};
    std::set<Map> needed;
    Stack stack = settled(needed, [&] { return StackBuilder(document, catalog, false, needed, {}).build_with(trace); });
    if (needed.contains(carrier)) continue;
    stack.work.runs.push_back({{trace.into_height()}});
    stack.writers.push_back(first_of(document, layer));
    stack.work.maps = {Map::height};
    return stack;
  }
  fail("the mask of layer {} cannot be drawn alone, since it depends on both the metallic and the opacity map",
       in_quotes(document.layers[layer].name));
}

}  // namespace cellsmith
