#include "editor/model/window_sizing.hpp"

#include <gtest/gtest.h>

#include <array>

namespace cellsmith::editor {
namespace {

TEST(Sizing, CoordinatesAreScaledOnlyWhereTheyArePixels) {
  EXPECT_EQ(coordinate_scale({1500, 900}, {1500, 900}, 1.5F), 1.5F) << "Windows and X11";
  EXPECT_EQ(coordinate_scale({1000, 600}, {2000, 1200}, 2), 1) << "Retina";
  EXPECT_EQ(coordinate_scale({1001, 601}, {1251, 751}, 1.25F), 1) << "Wayland, at a fraction";
}

TEST(Sizing, TheFirstWindowIsScaledOnceAndFits) {
  EXPECT_EQ(opening_size({}, {{3840, 2100}, 2}), glm::ivec2(3200, 1800));
  EXPECT_EQ(opening_size({}, {{2560, 1415}, 1}), glm::ivec2(1600, 900));
  EXPECT_EQ(opening_size({}, {{1920, 1020}, 1.5F}), glm::ivec2(1920, 1020));
  EXPECT_EQ(opening_size({}, {}), glm::ivec2(1600, 900));
}

TEST(Sizing, ARememberedWindowKeepsItsPoints) {
  EXPECT_EQ(opening_size({{1501, 901}, 1.25F}, {.scale = 1.25F}), glm::ivec2(1501, 901));
  EXPECT_EQ(opening_size({{2400, 1400}, 2}, {.scale = 1}), glm::ivec2(1200, 700));
  EXPECT_EQ(opening_size({{1200, 700}, 1}, {{2000, 2000}, 2}), glm::ivec2(2000, 1400));
  EXPECT_EQ(opening_size({{2400, 1400}, 0}, {.scale = 2}), glm::ivec2(2400, 1400)) << "release 1 stored no scale";
  EXPECT_EQ(opening_size({{1200, 0}, 1}, {}), opening_size({}, {}));
}

TEST(Sizing, TheLeastSizeIsInPointsAndNeverPastTheScreen) {
  EXPECT_EQ(least_size({.scale = 2}), glm::ivec2(1280, 800));
  EXPECT_EQ(least_size({{1366, 700}, 2}), glm::ivec2(1280, 700));
  EXPECT_EQ(opening_size({{10, 10}, 1}, {}), least_size({}));
}

TEST(Sizing, WaylandsRoomIsInPoints) {
  const std::array laptop{WaylandMonitor{{1920, 1080}, 2}};
  EXPECT_EQ(wayland_room(laptop, 1.25F, true), glm::ivec2(1520, 784));
  EXPECT_EQ(wayland_room(laptop, 1.25F, false), glm::ivec2(1536, 864));
  EXPECT_EQ(wayland_room(laptop, 1, true), glm::ivec2(960, 540));
  EXPECT_EQ(wayland_room(laptop, 1, false), glm::ivec2(1920, 1080)) << "its scale may be barely above 1";
  const std::array desk{WaylandMonitor{{2560, 1600}, 2}, WaylandMonitor{{3440, 1440}, 1}};
  EXPECT_EQ(wayland_room(desk, 1, true), glm::ivec2(1264, 720));
  EXPECT_EQ(wayland_room(desk, 2, false), glm::ivec2(3440, 1440));
  EXPECT_EQ(wayland_room({}, 1, true), glm::ivec2(0));
}

TEST(Sizing, TheInterfaceGrowsAsFarAsThePanesFit) {
  EXPECT_EQ(interface_scale({3200, 1800}, 2, 1.25F), 2.5F);
  EXPECT_EQ(interface_scale({1920, 1080}, 2, 1.25F), 2);
  EXPECT_EQ(interface_scale({640, 400}, 1, 1), 0.625F);
}

}  // namespace
}  // namespace cellsmith::editor
