#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The index of the presets, from assets/shelves.json.
namespace cellsmith {

/// How a document is best seen: lit on whatever shape is in use, as its colour map, lit on a plane, or from inside.
enum class BestView { lit, flat, plane, sky };

struct ShelvedPreset {
  std::string name;
  std::string tags;  ///< The further words that it is looked for by, with its shelf's.
  BestView view = BestView::lit;
};

struct Shelf {
  std::string name;  ///< As the command line spells it.
  std::string title;
  std::string help;
  std::vector<ShelvedPreset> presets;
};

/// The shelves and their presets, in the order in which they are shown.
std::span<const Shelf> shelves();

/// Takes any input. All but a preset are best seen lit.
BestView best_view_of(std::string_view input);

}  // namespace cellsmith
