#include "document/layer_paths.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "document/groups.hpp"

namespace cellsmith {
namespace {

/// The layers and groups that a channel may mean.
std::vector<size_t> meant_by(const Document& document, const Channel& channel) {
  std::array<std::vector<size_t>, 4> ranks;
  for (size_t index = 0; index < document.layers.size(); ++index) {
    const bool group = document.layers[index].group.has_value();
    const std::string own = layer_path(document, index);
    if ((group && !channel.mask) || !("/" + own).ends_with("/" + channel.layer)) continue;
    ranks.at((own == channel.layer ? 0 : 2) + (group ? 0 : 1)).push_back(index);
  }
  for (const std::vector<size_t>& rank : ranks) {
    if (!rank.empty()) return rank;
  }
  return {};
}

}  // namespace

std::string layer_path(const Document& document, size_t index) {
  const std::optional<size_t> parent = parent_of(document, index);
  return (parent ? layer_path(document, *parent) + "/" : "") + document.layers[index].name;
}

std::optional<size_t> find_layer_of(const Document& document, const Channel& channel) {
  const std::vector<size_t> found = meant_by(document, channel);
  return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

size_t layer_of(const Document& document, const Channel& channel) {
  const std::string& path = channel.layer;
  const std::vector<size_t> found = meant_by(document, channel);
  if (found.size() == 1) return found.front();
  std::vector<std::string> paths(found.size());
  if (!found.empty()) {
    std::ranges::transform(found, paths.begin(), [&](size_t index) { return in_quotes(layer_path(document, index)); });
    if (paths.front() == paths.back()) fail("{} layers are called {}; rename one", found.size(), in_quotes(path));
    fail("{} layers are called {}; use {}", found.size(), in_quotes(path), fmt::join(paths, " or "));
  }
  if (!meant_by(document, {.layer = path, .mask = true}).empty())
    fail("{} is a group, which has no value of its own; name a layer in it, or use mask:{}", in_quotes(path), path);
  for (size_t index = 0; index < document.layers.size(); ++index) {
    if (channel.mask || !document.layers[index].group)
      paths.push_back(channel_for(document, index, channel.mask).layer);
  }
  throw Error(unknown_word("layer", path, paths));
}

Channel channel_for(const Document& document, size_t index, bool mask) {
  const Channel named{.layer = document.layers[index].name, .mask = mask};
  return find_layer_of(document, named) == index ? named : Channel{.layer = layer_path(document, index), .mask = mask};
}

void follow_packed_layers(const Document& before, Document& after,
                          const std::function<std::optional<size_t>(size_t)>& moved) {
  if (!after.exported) return;
  for (ExportImage& image : after.exported->images) {
    for (Channel& channel : image.channels) {
      const std::optional<size_t> was = channel.layer.empty() ? std::nullopt : find_layer_of(before, channel);
      if (!was) continue;
      if (const std::optional<size_t> index = moved(*was)) {
        channel.layer = channel_for(after, *index, channel.mask).layer;
      } else {
        channel = {.inverted = !channel.inverted};
      }
    }
  }
}

}  // namespace cellsmith
