#include "editor/ui/focus.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

#include "editor/ui/context.hpp"
#include "editor/ui/theme.hpp"

namespace cellsmith::editor::ui {
namespace {

ImGuiID last_of(const ImVector<ImGuiPopupData>& popups) { return popups.empty() ? 0 : popups.back().PopupId; }

/// The child of the main window, or of a dialog, that is being drawn in.
ImGuiID current_pane() {
  const ImGuiWindow* window = ImGui::GetCurrentWindowRead();
  while (window != window->RootWindow && window->ParentWindow != window->RootWindow) window = window->ParentWindow;
  return window->ID;
}

/// Leaves room for a row or two, so that what comes next can be seen.
void scroll_to(ImGuiWindow* window, ImRect box) {
  for (; window != nullptr; window = window == window->RootWindow ? nullptr : window->ParentWindow) {
    if (window->ScrollMax.y <= 0 || (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) != 0) continue;
    const ImRect& view = window->InnerRect;
    const float margin = std::min(px(56), (view.GetHeight() - box.GetHeight()) / 2);
    if (margin < 0) continue;
    const float beyond =
        std::max(box.Max.y + margin - view.Max.y, 0.0F) - std::max(view.Min.y + margin - box.Min.y, 0.0F);
    const float scroll = std::clamp(window->Scroll.y + beyond, 0.0F, window->ScrollMax.y);
    if (scroll != window->Scroll.y) ImGui::SetScrollY(window, scroll);
    box.TranslateY(window->Scroll.y - scroll);
  }
}

/// Just outside the control, so that it shows on a ground of its own colour too.
void draw_focus_ring(const ImGuiWindow& window, ImRect box) {
  ImRect view = window.InnerRect;
  view.Expand(px(3));
  box.Expand(px(2));
  ImDrawList& front = *ImGui::GetForegroundDrawList();
  front.PushClipRect(view.Min, view.Max);
  const auto stroke = [&](ImU32 tint, float thickness) {
    front.PathRect(box.Min, box.Max, px(6));
    stroke_path(tint, thickness, ImDrawFlags_Closed, front);
  };
  stroke(with_alpha(color::accent, 44), px(4));
  stroke(color::accent, px(3) / 2);
  front.PopClipRect();
}

}  // namespace

Keys Focus::visit(TabStop stop) {
  stop.preferred = std::exchange(prefers_next, false);
  const bool reachable = skipping == 0 && (GImGui->CurrentItemFlags & ImGuiItemFlags_Disabled) == 0;
  context().outline.pass(stop.path, reachable);
  if (!reachable || context().outline.recording()) return {};
  const ImGuiID popup = last_of(GImGui->BeginPopupStack);
  const TabStop& added = drawn_[popup].emplace_back(std::move(stop));
  Level& level = levels_.back();
  if (popup != level.popup) return {};
  const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left) && pointer_in(added.low, added.high);
  if (clicked || GImGui->ActiveId == added.id) level.stop = added.id;
  if (added.id != level.stop) return {};
  window_ = ImGui::GetCurrentWindowRead();
  place_ = {window_, {added.low, added.high}, added.role};
  Keys keys = std::exchange(keys_, {});
  keys.focused = level.held;
  // A popup opens at the pointer, so for the rest of this frame that is under the control.
  if (keys.pressed) pointer_ = std::exchange(ImGui::GetIO().MousePos, {added.low.x, added.high.y + px(4)});
  return keys;
}

bool Focus::go(const TabStop* stop) {
  if (stop == nullptr) return false;
  levels_.back().stop = left_at_[stop->pane] = stop->id;
  levels_.back().held = true;
  keys_ = {.arrived = true};
  // A page that has just come into view knows how far it can scroll only a frame later.
  frames_to_reveal_ = 2;
  return true;
}

void Focus::let_go() {
  by_keys_ = explaining_ = false;
  for (Level& level : levels_) level.held = false;
}

void Focus::seek(std::string path) {
  sought_ = std::move(path);
  frames_to_seek_ = 4;
}

bool Focus::lies_in(glm::vec2 low, glm::vec2 high) const {
  const TabStop* stop = held();
  return stop != nullptr && window_ == ImGui::GetCurrentWindowRead() &&
         ImRect(low, high).Contains((stop->low + stop->high) / 2.0F);
}

/// Takes this frame's stops, and keeps the focus on one of them.
void Focus::settle(ImGuiID popup) {
  const TabOrder before = std::exchange(order_, TabOrder(std::move(drawn_[popup])));
  const auto known = std::ranges::find(levels_, popup, &Level::popup);
  if (known == levels_.end()) {
    levels_.push_back({popup});
    // In a dialog Enter must go on giving the usual answer, so only a menu starts with the focus on something.
    const ImGuiWindow* window = GImGui->OpenPopupStack.back().Window;
    if (by_keys_ && window != nullptr && (window->Flags & ImGuiWindowFlags_Modal) == 0) go(order_.entrance());
    return;
  }
  levels_.erase(known + 1, levels_.end());
  Level& level = levels_.back();
  if (level.held && order_.find(level.stop) == nullptr) {
    level.held = go(order_.in_place_of(level.stop, before));
    keys_ = {};
  }
  if (seeking()) frames_to_seek_ = go(order_.find(sought_)) ? 0 : frames_to_seek_ - 1;
}

void Focus::end_frame() {
  ImGui::GetIO().MousePos = std::exchange(pointer_, std::nullopt).value_or(mouse());
  if (std::exchange(closing_, false) && !GImGui->OpenPopupStack.empty())
    ImGui::ClosePopupToLevel(GImGui->OpenPopupStack.Size - 1, true);
  const ImGuiID popup = last_of(GImGui->OpenPopupStack);
  const std::optional<Place> place = popup == levels_.back().popup ? place_ : std::nullopt;
  place_.reset();
  // The caret may have been put somewhere else, as in the code.
  if (place && has_caret() && place->role != Role::text && place->role != Role::number) levels_.back().held = false;
  if (place && levels_.back().held) {
    if (frames_to_reveal_ > 0) scroll_to(place->window, place->box);
    frames_to_reveal_ = std::max(frames_to_reveal_ - 1, 0);
    draw_focus_ring(*place->window, place->box);
  }
  keys_ = {};
  // A popup has its size only in its second frame, and between two dialogs there is a frame with neither.
  const bool steady = std::exchange(front_popup_, popup) == popup;
  if (steady) settle(popup);
  if (!steady || seeking() || keys_.arrived) events_.hold(1);
  drawn_.clear();
}

bool has_caret() { return GImGui->ActiveId != 0 && GImGui->ActiveId == GImGui->InputTextState.ID; }

bool in_front() { return last_of(GImGui->BeginPopupStack) == last_of(GImGui->OpenPopupStack); }

Keys tab_stop(std::string_view name, Role role) { return tab_stop(name, role, item_min(), item_max()); }

Keys tab_stop(std::string_view name, Role role, glm::vec2 low, glm::vec2 high) {
  const std::string label = (role == Role::text ? "##" : "") + std::string(name);
  return context().focus.visit(
      {ImGui::GetID(label.c_str()), role, current_pane(), low, high, context().scope + std::string(name)});
}

void text_stop(std::string_view name) {
  const Keys keys =
      tab_stop(name, Role::text, cursor(), cursor() + glm::vec2(ImGui::CalcItemWidth(), ImGui::GetFrameHeight()));
  if (keys.arrived || keys.pressed || keys.typed || keys.removed) focus_next_input();
}

Unreachable::Unreachable(bool applies) : applies_(applies) { context().focus.skipping += applies_ ? 1 : 0; }

Unreachable::~Unreachable() { context().focus.skipping -= applies_ ? 1 : 0; }

}  // namespace cellsmith::editor::ui
