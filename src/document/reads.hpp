#pragma once

#include "cellsmith/document/document.hpp"

/// A write or a mask reads one of three things: a layer, a map so far, or the lie of the land.
namespace cellsmith {

/// As a file spells it. Both are defined beside the table of choices, and a name must be one of those.
const std::string& name_of(Read read);
Read read_named(std::string_view name);

/// Those that layers write. The rest are derived from the height.
inline constexpr std::array writable_maps{Map::height,   Map::color,    Map::roughness,
                                          Map::metallic, Map::emission, Map::opacity};

/// The map that is read as the writes so far have left it, if that is what is read.
constexpr std::optional<Map> map_read_by(Read read) {
  switch (read) {
    case Read::height: return Map::height;
    case Read::color: return Map::color;
    case Read::roughness: return Map::roughness;
    case Read::metallic: return Map::metallic;
    case Read::emission: return Map::emission;
    case Read::opacity: return Map::opacity;
    default: return std::nullopt;
  }
}

/// Whether it looks over the height so far, round each place.
constexpr bool surveys(Read read) {
  return read == Read::slope || read == Read::facing || read == Read::curvature || read == Read::occlusion;
}

constexpr bool reads_layer(Read read) { return !map_read_by(read) && !surveys(read); }

/// Whether a write carries three channels. Any other takes a colour's brightness.
inline bool copies_color(const Write& write) { return is_color(write.read) && is_color(write.map); }

}  // namespace cellsmith
