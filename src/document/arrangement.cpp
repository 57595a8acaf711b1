#include "document/arrangement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/control_edits.hpp"
#include "document/edits.hpp"
#include "document/free_name.hpp"
#include "document/groups.hpp"
#include "document/layer_paths.hpp"
#include "document/linking.hpp"
#include "document/links.hpp"

namespace cellsmith {
namespace {

std::string usable_layer_name(std::string_view wanted) {
  return std::string(trim(wanted).empty() ? "layer" : shortened_to(trim(wanted), limits::text_bytes));
}

}  // namespace

Arrangement::Arrangement(const Document& document) : before_(document), adopted_{.controls = document.controls} {
  entries = entries_from(document);
  for (Entry& entry : entries) entry.chosen = entry.arrives = false;
}

std::vector<Arrangement::Entry> Arrangement::entries_from(const Document& other) {
  const size_t base = std::exchange(next_id_, next_id_ + other.layers.size());
  const auto id_of = [base](std::optional<size_t> index) { return index ? std::optional(base + *index) : index; };
  std::vector<Entry> block;
  for (size_t index = 0; index < other.layers.size(); ++index) {
    const Layer& layer = other.layers[index];
    Entry entry{layer, base + index, id_of(parent_of(other, index)), {}, layer.depth == 0, layer.depth == 0};
    for_each_link(layer, [&](const std::string& name, const Link& /*link*/) {
      entry.targets.push_back(id_of(linked_layer(other, name, index)));
    });
    block.push_back(std::move(entry));
  }
  return block;
}

void Arrangement::adopt_controls(const Document& from, std::vector<Entry>& block,
                                 const std::function<bool(const Control&)>& is_own) {
  std::map<std::string, std::string> names;
  for (const Control& control : from.controls) {
    const auto is_driven = [&](const Entry& entry) {
      return std::ranges::count(entry.layer.drives, control.name, &Drive::control) > 0;
    };
    if (std::ranges::none_of(block, is_driven)) continue;
    const bool joins = !is_own(control) && std::ranges::count(before_.controls, control) > 0;
    names[control.name] = joins ? control.name : add_control(adopted_, control);
    const std::string word = short_control_name(from, control.name);
    if (!joins && (names[control.name] != control.name || word != control.name)) renamed_[names[control.name]] = word;
  }
  for (Entry& entry : block) {
    std::erase_if(entry.layer.drives, [&](const Drive& drive) { return !names.contains(drive.control); });
    for (Drive& drive : entry.layer.drives) drive.control = names[drive.control];
  }
}

std::vector<Arrangement::Entry> Arrangement::block_of(const Indices& chosen) const {
  std::vector<Entry> block;
  for (Entry entry : entries) {
    std::optional<size_t> outermost;
    for (const size_t index : chosen) {
      if (lies_in(before_, entry.id, index)) outermost = std::max(outermost.value_or(0), index);
    }
    if (!outermost) continue;
    entry.layer.depth -= before_.layers[*outermost].depth;
    entry.chosen = entry.id == outermost;
    block.push_back(std::move(entry));
  }
  return block;
}

std::vector<Arrangement::Entry> Arrangement::copies_of(const Indices& chosen) {
  const std::vector<Entry> originals = block_of(chosen);
  const size_t base = std::exchange(next_id_, next_id_ + before_.layers.size());
  const auto to_copy = [&](std::optional<size_t>& id) {
    if (id && std::ranges::count(originals, *id, &Entry::id) > 0) *id += base;
  };
  std::vector<Entry> block = originals;
  for (Entry& entry : block) {
    entry.id += base;
    entry.arrives = entry.chosen;
    to_copy(entry.parent);
    std::ranges::for_each(entry.targets, to_copy);
  }
  return block;
}

std::vector<Arrangement::Entry> Arrangement::take_out(const Indices& chosen) {
  std::vector<Entry> block = block_of(chosen);
  std::erase_if(entries, [&](const Entry& entry) { return std::ranges::count(block, entry.id, &Entry::id) > 0; });
  return block;
}

void Arrangement::put(Gap gap, std::vector<Entry> block) {
  for (Entry& entry : block) entry.layer.depth += gap.depth;
  const auto above = std::ranges::find_if(entries, [&](const Entry& entry) { return entry.id >= gap.index; });
  entries.insert(above, block.begin(), block.end());
}

std::optional<size_t> Arrangement::index_of(size_t id) const {
  const auto found = std::ranges::find(entries, id, &Entry::id);
  return found == entries.end() ? std::nullopt : std::optional<size_t>(found - entries.begin());
}

/// A layer that comes into a group gives way to those that were there.
void Arrangement::free_names(Document& result) const {
  Indices coming;
  for (size_t index = 0; index < entries.size(); ++index) {
    const std::optional<size_t> parent = parent_of(result, index);
    if (entries[index].arrives || entries[index].parent != (parent ? std::optional(entries[*parent].id) : parent))
      coming.push_back(index);
  }
  for (const size_t index : coming) result.layers[index].name.clear();
  for (const size_t index : coming) {
    const Indices neighbours = members_of(result, parent_of(result, index));
    result.layers[index].name = free_name(usable_layer_name(entries[index].layer.name), [&](const std::string& name) {
      return std::ranges::any_of(neighbours, [&](size_t other) { return result.layers[other].name == name; });
    });
  }
}

/// Leaves an index in `targets` for each link that is kept, or nothing for one that is unused and means no layer.
void Arrangement::find_targets(Document& result) {
  for (size_t index = 0; index < entries.size(); ++index) {
    const std::vector<std::optional<size_t>> ids = std::exchange(entries[index].targets, {});
    auto id = ids.begin();
    for_each_link(result.layers[index], [&](const std::string& name, const Link& link) {
      const std::optional<size_t> target = *id ? index_of(**id) : linked_layer(result, name, index);
      ++id;
      const bool kept = target || !link.used;
      if (kept) entries[index].targets.push_back(target);
      return kept;
    });
  }
}

/// Gives each link its layer's name. Where that would mean another, one of the two is renamed, and this returns false.
bool Arrangement::settle_links(Document& result) const {
  bool settled = true;
  for (size_t index = 0; index < entries.size(); ++index) {
    auto next = entries[index].targets.begin();
    for_each_link(result.layers[index], [&](std::string& name, const Link& link) {
      const std::optional<size_t> target = *next++;
      if (!target) return;
      name = result.layers[*target].name;
      const Indices meant = layers_called(result, name, index);
      if (!link.used || meant == Indices{*target}) return;
      const auto newer = [this](size_t rival) { return std::pair(entries[rival].arrives, entries[rival].id); };
      const size_t renamed = std::ranges::max(*target, std::ranges::max(meant, {}, newer), {}, newer);
      result.layers[renamed].name = free_name(
          usable_layer_name(name), [&](const std::string& other) { return find_layer(result, other).has_value(); });
      settled = false;
    });
  }
  return settled;
}

/// A control that could not keep its name takes its group's before it, which says more than a number.
void Arrangement::settle_controls(Document& result) const {
  result.controls = adopted_.controls;
  drop_idle_controls(result, before_);
  for (size_t index = 0; index < result.controls.size(); ++index) {
    const std::string name = result.controls[index].name;
    if (count_drives(result, name) > limits::drives)
      fail("control {} would pass the limit of {} drives", in_quotes(name), limits::drives);
    const auto word = renamed_.find(name);
    const std::optional<size_t> group = word != renamed_.end() ? group_of_control(result, name) : std::nullopt;
    if (!group) continue;
    const std::string& group_name = result.layers[*group].name;
    const std::string wanted = group_name + " " + word->second;
    if (!group_name.starts_with(word->second) && free_control_name(result, wanted) == wanted)
      rename_control(result, index, wanted);
  }
}

Indices Arrangement::finish(Document& document) {
  Document result = document;
  result.layers.clear();
  Indices chosen;
  for (const Entry& entry : entries) {
    if (entry.chosen) chosen.push_back(result.layers.size());
    result.layers.push_back(entry.layer);
  }
  if (result.layers.size() > std::max(limits::layers, before_.layers.size())) {
    throw Error(fmt::format("there is no room for {}: the limit is {} layers",
                            in_quotes(result.layers[chosen.back()].name), limits::layers));
  }
  if (const std::optional<Fault> fault = nesting_fault(result)) throw Error(fault->cause);
  free_names(result);
  find_targets(result);
  while (!settle_links(result)) continue;
  follow_packed_layers(before_, result, [this](size_t id) { return index_of(id); });
  round_cells(result);
  settle_controls(result);
  refuse_circles(result);
  document = std::move(result);
  return chosen;
}

}  // namespace cellsmith
