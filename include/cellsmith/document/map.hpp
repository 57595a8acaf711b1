#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace cellsmith {

/// Layers write the first six. Normal and ambient occlusion are derived from the height.
enum class Map { height, color, roughness, metallic, emission, opacity, normal, ao };

/// In the order that they are shown and exported.
inline constexpr std::array all_maps{Map::color,    Map::height, Map::normal,   Map::roughness,
                                     Map::metallic, Map::ao,     Map::emission, Map::opacity};

/// Each map's name on the command line and in file names, in the order of the enum.
const std::vector<std::string>& map_names();
const std::string& name_of(Map map);

/// Colour and emission are sRGB-encoded. The rest are linear data.
constexpr bool is_color(Map map) { return map == Map::color || map == Map::emission; }

constexpr int channel_count(Map map) { return is_color(map) || map == Map::normal ? 3 : 1; }

/// The map that layers write to make this one.
constexpr Map written_map(Map map) { return map == Map::normal || map == Map::ao ? Map::height : map; }

}  // namespace cellsmith
