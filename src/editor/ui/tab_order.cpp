#include "editor/ui/tab_order.hpp"

#include <algorithm>

namespace cellsmith::editor::ui {

void TabOrder::begin_frame(int step) {
  wanted_ = step == 0 || stops_.empty() ? 0 : after_current(step);
  stops_.clear();
}

bool TabOrder::visit(Id input, Id pane) {
  stops_.push_back({input, pane});
  if (input != wanted_) return false;
  current_ = input;
  return true;
}

TabOrder::Id TabOrder::after_current(int step) const {
  const auto current = std::ranges::find(stops_, current_, &Stop::input);
  if (current == stops_.end()) return stops_.front().input;
  const std::ptrdiff_t count = std::ssize(stops_);
  std::ptrdiff_t place = current - stops_.begin();
  do {
    place = (place + step + count) % count;
  } while (stops_[place].pane != current->pane);
  return stops_[place].input;
}

}  // namespace cellsmith::editor::ui
