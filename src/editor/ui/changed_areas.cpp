#include "editor/ui/changed_areas.hpp"

#include <glm/vector_relational.hpp>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "editor/ui/imgui.hpp"

namespace cellsmith::editor::ui {
namespace {

constexpr int square_side = 32;

struct Bounds {
  glm::vec2 low;
  glm::vec2 high;

  Bounds within(const Bounds& other) const { return {glm::max(low, other.low), glm::min(high, other.high)}; }
  bool empty() const { return glm::any(glm::greaterThanEqual(low, high)); }
};

using Triangle = std::array<ImDrawVert, 3>;

Bounds bounds_of(Rect area) { return {area.origin, area.origin + area.size}; }

/// In whole pixels, as ImGui's renderer rounds it. That counts rows from the bottom, and cuts the size short.
Bounds clip_of(const ImDrawCmd& command) {
  const ImVec4& clip = command.ClipRect;
  const glm::vec2 size = glm::trunc(glm::vec2(clip.z - clip.x, clip.w - clip.y));
  const glm::vec2 low(std::trunc(clip.x), std::ceil(clip.w) - size.y);
  return {low, low + size};
}

Bounds bounds_of(const Triangle& corners) {
  const glm::vec2 a = corners[0].pos;
  const glm::vec2 b = corners[1].pos;
  const glm::vec2 c = corners[2].pos;
  return {glm::min(glm::min(a, b), c), glm::max(glm::max(a, b), c)};
}

/// Calls `take` with each one's indices and corners.
template <class Take>
void for_each_triangle(const ImDrawList& list, const ImDrawCmd& command, const Take& take) {
  const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
  const ImDrawIdx* first = list.IdxBuffer.Data + command.IdxOffset;
  for (const ImDrawIdx* at = first; at < first + command.ElemCount; at += 3)
    take(std::span(at, 3), Triangle{vertices[at[0]], vertices[at[1]], vertices[at[2]]});
}

std::span<ImDrawList* const> lists_of(const ImDrawData& frame) {
  if (frame.CmdListsCount == 0) return {};
  return {&frame.CmdLists[0], static_cast<size_t>(frame.CmdListsCount)};
}

/// Joins the changed squares of each row, and those runs to like ones above them.
std::vector<Rect> joined_squares(const std::vector<Key>& before, const std::vector<Key>& after, glm::ivec2 grid) {
  std::vector<Rect> areas;
  for (int y = 0; y < grid.y; ++y) {
    for (int x = 0; x < grid.x; ++x) {
      const int first = x;
      while (x < grid.x && before[y * grid.x + x] != after[y * grid.x + x]) ++x;
      if (x == first) continue;
      const auto above = std::ranges::find_if(areas, [&](const Rect& area) {
        return area.origin.x == first && area.origin + area.size == glm::ivec2(x, y);
      });
      if (above == areas.end()) {
        areas.push_back({{first, y}, {x - first, 1}});
      } else {
        ++above->size.y;
      }
    }
  }
  return areas;
}

}  // namespace

std::vector<Rect> ChangedAreas::since_last(const ImDrawData& frame, Rect viewport, Key picture) {
  const glm::ivec2 size = glm::vec2(frame.DisplaySize);
  const glm::ivec2 grid = (size + square_side - 1) / square_side;
  std::vector<Key> squares(static_cast<size_t>(grid.x) * grid.y);
  const auto note = [&](const Bounds& bounds, Key key) {
    const Bounds seen = bounds.within(bounds_of(Rect{.size = size}));
    if (seen.empty()) return;
    const glm::ivec2 low = glm::ivec2(seen.low) / square_side;
    const glm::ivec2 high = (glm::ivec2(glm::ceil(seen.high)) - 1) / square_side;
    for (int y = low.y; y <= high.y; ++y) {
      // The odd factor makes the order count.
      for (int x = low.x; x <= high.x; ++x) squares[y * grid.x + x] = squares[y * grid.x + x] * 1000003 + key;
    }
  };
  ++frames_;
  note(bounds_of(viewport), key_of(viewport, picture));
  for (const ImDrawList* list : lists_of(frame)) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const Bounds clip = clip_of(command);
      const Key shared = key_of(clip.low, clip.high, draws_own_texture(command) ? frames_ : 0);
      for_each_triangle(*list, command, [&](auto /*indices*/, const Triangle& corners) {
        const std::string_view bytes(reinterpret_cast<const char*>(corners.data()), sizeof corners);
        note(bounds_of(corners).within(clip), shared ^ std::hash<std::string_view>()(bytes));
      });
    }
  }
  std::swap(squares, squares_);
  if (std::exchange(size_, size) != size) return {{.size = size}};
  std::vector<Rect> areas = joined_squares(squares, squares_, grid);
  for (Rect& area : areas) {
    area.origin *= square_side;
    area.size = glm::min(area.size * square_side, size - area.origin);
  }
  return areas;
}

void keep_within(ImDrawData& frame, std::span<const Rect> areas) {
  for (ImDrawList* list : lists_of(frame)) {
    ImVector<ImDrawCmd> commands;
    ImVector<ImDrawIdx> kept;
    for (const ImDrawCmd& command : list->CmdBuffer) {
      for (const Rect& area : areas) {
        const Bounds clip = clip_of(command).within(bounds_of(area));
        if (clip.empty()) continue;
        ImDrawCmd part = command;
        part.ClipRect = {clip.low.x, clip.low.y, clip.high.x, clip.high.y};
        part.IdxOffset = kept.Size;
        for_each_triangle(*list, command, [&](std::span<const ImDrawIdx> indices, const Triangle& corners) {
          if (bounds_of(corners).within(clip).empty()) return;
          for (const ImDrawIdx index : indices) kept.push_back(index);
        });
        part.ElemCount = kept.Size - part.IdxOffset;
        if (part.ElemCount > 0) commands.push_back(part);
      }
    }
    list->CmdBuffer.swap(commands);
    list->IdxBuffer.swap(kept);
  }
}

}  // namespace cellsmith::editor::ui
