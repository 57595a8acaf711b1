#pragma once

#include <span>

#include "cellsmith/document/color.hpp"

namespace cellsmith::editor::ui {

struct Palette {
  std::string_view name;
  std::vector<Stop> stops;
};

std::span<const Palette> stock_palettes();

}  // namespace cellsmith::editor::ui
