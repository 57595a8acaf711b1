#include "editor/ui/changed_areas.hpp"

#include <gtest/gtest.h>

#include "editor/ui/imgui.hpp"

namespace cellsmith::test {
namespace {

using Rects = std::vector<Rect>;

class ChangedAreas : public testing::Test {
 protected:
  ChangedAreas() {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {300, 200};
    unsigned char* pixels = nullptr;
    io.Fonts->GetTexDataAsAlpha8(&pixels, nullptr, nullptr);
  }

  ~ChangedAreas() override { ImGui::DestroyContext(context); }

  /// Of a still box, and of a knob at `x`.
  Rects frame(float x, Key picture = 0, bool with_image = false) {
    ImGui::NewFrame();
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled({200, 100}, {250, 150}, IM_COL32_WHITE);
    list.AddRectFilled({x, 40}, {x + 10, 50}, IM_COL32_WHITE);
    if (with_image) list.AddImage(editor::ui::texture_id(7), {290, 195}, {310, 205});
    ImGui::Render();
    return changes.since_last(*ImGui::GetDrawData(), {{0, 128}, {64, 64}}, picture);
  }

  ImGuiContext* context = ImGui::CreateContext();
  editor::ui::ChangedAreas changes;
};

TEST_F(ChangedAreas, AreWhereSomethingMovedAndWherePicturesMayHaveChanged) {
  EXPECT_EQ(frame(5), (Rects{{.size{300, 200}}}));
  EXPECT_EQ(frame(5), Rects());
  EXPECT_EQ(frame(100), (Rects{{{0, 32}, {32, 32}}, {{96, 32}, {32, 32}}}));
  EXPECT_EQ(frame(100, 1), (Rects{{{0, 128}, {64, 64}}}));
  for (int i = 0; i < 2; ++i) EXPECT_EQ(frame(100, 1, true), (Rects{{{288, 192}, {12, 8}}}));
  changes.forget();
  EXPECT_EQ(frame(100, 1, true), (Rects{{.size{300, 200}}}));
}

TEST_F(ChangedAreas, KeepOnlyTheTrianglesThatMeetThem) {
  frame(5);
  ImDrawData& data = *ImGui::GetDrawData();
  editor::ui::keep_within(data, Rects{{{0, 32}, {32, 32}}, {{96, 32}, {32, 32}}});
  const ImDrawList& list = *data.CmdLists[data.CmdListsCount - 1];
  ASSERT_EQ(list.CmdBuffer.Size, 1);
  EXPECT_EQ(list.CmdBuffer[0].ElemCount, 6);
  EXPECT_EQ(list.CmdBuffer[0].ClipRect.z, 32);
  EXPECT_EQ(list.VtxBuffer[list.IdxBuffer[0]].pos.x, 5);
}

}  // namespace
}  // namespace cellsmith::test
