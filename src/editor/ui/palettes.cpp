#include "editor/ui/palettes.hpp"

namespace cellsmith::editor::ui {
namespace {

Palette evenly(std::string_view name, std::initializer_list<const char*> colors) {
  Palette palette{name, {}};
  for (const char* hex : colors) {
    const double position = static_cast<double>(palette.stops.size()) / static_cast<double>(colors.size() - 1);
    palette.stops.push_back({position, parse_color(hex).value_or(Color())});
  }
  return palette;
}

}  // namespace

std::span<const Palette> stock_palettes() {
  static const std::vector<Palette> palettes{
      evenly("Grey", {"000000", "ffffff"}),
      evenly("Granite", {"34353a", "5d5c5e", "85807b", "a8a39b", "cfcac0"}),
      evenly("Slate", {"1f262d", "37434d", "56636c", "78848a", "a3acae"}),
      evenly("Sandstone", {"6b4226", "a06c3f", "c79a62", "dfbf8d", "f0dfba"}),
      evenly("Clay", {"3b2018", "6e3623", "a0522f", "c07c50", "d9ab80"}),
      evenly("Moss", {"1b2412", "33451b", "566b26", "7f8f39", "b1b463"}),
      evenly("Rust", {"2a1a16", "5c2a18", "94431b", "c06f2c", "8a8580"}),
      evenly("Verdigris", {"4a2c1c", "a5643a", "6f8a6a", "4fa08e", "a5d6c4"}),
      evenly("Ocean", {"041a33", "08426b", "0f7b95", "46bdbb", "d6f5ec"}),
      evenly("Ice", {"21405e", "5486ad", "93c1dc", "cfe8f3", "ffffff"}),
      evenly("Ember", {"0a0505", "6e0f05", "d93d06", "ffa21f", "fff3b8"}),
      evenly("Dusk", {"120c2e", "472170", "a13a7f", "ec7a62", "ffd9a0"}),
      evenly("Land", {"123a63", "3d86a8", "d8c995", "5c8a3c", "35592b", "7a6c5b", "b5ada3", "ffffff", "ffffff"}),
      evenly("Jewels", {"a3122f", "e08a14", "1d8a4c", "1551ad", "6b2a9e"})};
  return palettes;
}

}  // namespace cellsmith::editor::ui
