#include "export/packing.hpp"

#include <algorithm>

#include "document/groups.hpp"

namespace cellsmith {
namespace {

bool begins_with(const std::vector<Channel>& channels, const std::vector<Channel>& first) {
  return channels.size() >= first.size() && std::equal(first.begin(), first.end(), channels.begin());
}

/// A map or an engine's packing keeps its name when something rides in its alpha.
std::string name_for(const std::vector<Channel>& channels) {
  for (const Map map : all_maps) {
    const std::vector<Channel> own = plain_packing(map).channels;
    if (own.size() == 1 ? channels == own : begins_with(channels, own)) return name_of(map);
  }
  if (channels == std::vector{mask_channels().back()}) return "smoothness";
  if (begins_with(channels, orm_channels())) return "orm";
  return channels == mask_channels() ? "mask" : "packed";
}

/// The map whose own channels these are, in order and with no others.
std::optional<Map> whole_map_in(std::span<const Channel> channels) {
  const std::optional<Map> map = channels.front().map;
  if (!map || std::ssize(channels) != channel_count(*map)) return std::nullopt;
  for (int component = 0; component < std::ssize(channels); ++component) {
    if (channels[component] != Channel{map, component}) return std::nullopt;
  }
  return map;
}

/// As `brightness_of` in shaders/lib/surface.glsl.
float brightness_at(const Image& image, size_t at) {
  return 0.2126F * image.values[at] + 0.7152F * image.values[at + 1] + 0.0722F * image.values[at + 2];
}

}  // namespace

bool Packing::holds_color() const {
  return begins_with(channels, plain_packing(Map::color).channels) ||
         begins_with(channels, plain_packing(Map::emission).channels);
}

bool uses_map(const Document& document, Map map) {
  for (size_t index = 0; index < document.layers.size(); ++index) {
    if (std::ranges::count(document.layers[index].writes, written_map(map), &Write::map) > 0 &&
        is_shown(document, index))
      return true;
  }
  return false;
}

Packing plain_packing(Map map) {
  Packing packing{name_of(map)};
  for (int component = 0; component < channel_count(map); ++component) packing.channels.push_back({map, component});
  return packing;
}

Packing packing_of(const Document& document, Map map) {
  Packing packing = plain_packing(map);
  packing.translucent = map == Map::color && uses_map(document, Map::opacity);
  if (packing.translucent) packing.channels.push_back({Map::opacity});
  return packing;
}

Packing packing_of(const Document& document, const ExportImage& image) {
  return image.channels.empty() ? packing_of(document, image.map) : Packing{name_for(image.channels), image.channels};
}

std::vector<Channel> orm_channels() { return {{Map::ao}, {Map::roughness}, {Map::metallic}}; }

std::vector<Channel> mask_channels() {
  // Blue is HDRP's detail mask, which lets detail show everywhere.
  return {{Map::metallic}, {Map::ao}, {}, {.map = Map::roughness, .inverted = true}};
}

std::optional<Plane> plane_of(const Channel& channel) {
  if (channel.map) return *channel.map;
  return channel.layer.empty() ? std::nullopt
                               : std::optional<Plane>(LayerPlane{channel.layer, channel.mask, channel.raw});
}

std::set<Plane> planes_of(std::span<const Channel> channels) {
  std::set<Plane> planes;
  for (const Channel& channel : channels) {
    if (const std::optional<Plane> plane = plane_of(channel)) planes.insert(*plane);
  }
  return planes;
}

void pack_row(const Band& band, int y, std::span<const Channel> channels, std::span<float> row) {
  const size_t stride = channels.size();
  if (const std::optional<Map> map = whole_map_in(channels)) {
    const Image& whole = band.at(*map);
    std::copy_n(&whole.values[whole.index(0, y)], row.size(), row.begin());
    return;
  }
  for (size_t slot = 0; slot < stride; ++slot) {
    const Channel& channel = channels[slot];
    const bool inverted = channel.inverted;
    const std::optional<Plane> plane = plane_of(channel);
    if (!plane) {
      for (size_t at = slot; at < row.size(); at += stride) row[at] = inverted ? 0 : 1;
      continue;
    }
    const Image& image = band.at(*plane);
    const bool brightness = channel.map && channel.component == Channel::brightness;
    size_t from = image.index(0, y) + (brightness || !(channel.map || channel.raw) ? 0 : channel.component);
    for (size_t at = slot; at < row.size(); at += stride, from += image.channels) {
      const float value = brightness ? brightness_at(image, from) : image.values[from];
      row[at] = inverted ? 1 - value : value;
    }
  }
}

}  // namespace cellsmith
