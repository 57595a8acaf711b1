#pragma once

#include <functional>
#include <optional>
#include <span>

#include "editor/ui/widgets.hpp"

namespace cellsmith::editor::ui {

/// A box that opens a list. The names are shown as they are.
bool dropdown(std::string_view name, std::string_view help, std::span<const Choice> choices, int& chosen, float width);

struct Picked {
  int index;  ///< Within its group.
  std::string name;
};

/// The same for a list that takes work to make, which is done once as it opens. Its groups stand side by side.
std::optional<Picked> dropdown(std::string_view name, std::string_view help, const Choice& current, float width,
                               const std::function<std::vector<ChoiceGroup>()>& list);

/// A list to pick from, in a popup that is open.
std::optional<int> pick_from(std::span<const Choice> choices, int current = -1);

bool menu_item(std::string_view label, std::string_view shortcut = {}, bool checked = false, bool enabled = true);

}  // namespace cellsmith::editor::ui
