#include "editor/ui/search_box.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cellsmith::editor::ui {

void SearchBox::draw_input(const char* hint, float width) {
  const bool retyped = std::exchange(retyped_, false);
  if (retyped) {
    marked_.reset();
    if (!typed_.empty()) marked_ = std::ranges::max_element(entries_, {}, &Entry::rank) - entries_.begin();
  }
  if (!entries_.empty() && marked_ >= entries_.size()) marked_.reset();
  reveal_ = retyped;

  if (std::exchange(wants_caret_, false) || ImGui::IsWindowAppearing()) focus_next_input();
  ImGui::SetNextItemWidth(width);
  text_stop("search");
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(32), ImGui::GetStyle().FramePadding.y});
  retyped_ = ImGui::InputTextWithHint("##search", hint, &typed_);
  ImGui::PopStyleVar();
  draw_icon(Icon::search, {item_min().x + px(17), (item_min().y + item_max().y) / 2}, color::accent);
  context().fonts.require(typed_);
  landmark("search");
  // Ctrl+Enter has ended the typing before it comes.
  entered_ = (ImGui::IsItemDeactivated() || ImGui::GetIO().KeyCtrl) && enter_pressed();
  if (ImGui::IsItemActive()) steer();
  // Neither an Enter that takes nothing nor a click elsewhere ends the search.
  wants_caret_ = !ImGui::IsItemActive() && (entered_ || ImGui::IsMouseReleased(ImGuiMouseButton_Left));
  entries_.clear();
}

void SearchBox::retype(std::string typed) {
  typed_ = std::move(typed);
  retyped_ = true;
  marked_.reset();
}

void SearchBox::steer() {
  const auto sign = [](ImGuiKey less, ImGuiKey more) {
    return static_cast<int>(key_pressed(more)) - static_cast<int>(key_pressed(less));
  };
  const int across = sign(ImGuiKey_LeftArrow, ImGuiKey_RightArrow);
  const int down = sign(ImGuiKey_UpArrow, ImGuiKey_DownArrow);
  if (entries_.empty() || (across == 0 && down == 0)) return;
  reveal_ = true;
  if (!marked_) {
    marked_ = 0;
  } else if (down != 0) {
    marked_ = nearest(*marked_, static_cast<float>(down));
  } else {
    marked_ = (*marked_ + entries_.size() + across) % entries_.size();
  }
}

/// In the next row that way, if there is one.
size_t SearchBox::nearest(size_t from, float downwards) const {
  const auto distance = [&](const Entry& entry) {
    const glm::vec2 away = entry.middle - entries_[from].middle;
    return std::pair(away.y * downwards > 1 ? std::abs(away.y) : FLT_MAX, std::abs(away.x));
  };
  const auto found = std::ranges::min_element(entries_, {}, distance);
  return distance(*found).first == FLT_MAX ? from : found - entries_.begin();
}

SearchBox::Use SearchBox::entry(int rank) {
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && mouse_delta() != glm::vec2(0))
    marked_ = entries_.size();
  const bool marked = marked_ == entries_.size();
  entries_.push_back({(item_min() + item_max()) / 2.0F, rank});
  if (marked && reveal_) {
    // With room for the heading above it.
    const float top = ImGui::GetWindowPos().y;
    const float above = std::min(item_min().y - px(32) - top, 0.0F);
    const float below = std::max(item_max().y - top - ImGui::GetWindowHeight(), 0.0F);
    ImGui::SetScrollY(ImGui::GetScrollY() + (above < 0 ? above : below));
  }
  return {marked, marked && entered_};
}

}  // namespace cellsmith::editor::ui
