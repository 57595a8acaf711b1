#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "document/reads.hpp"
#include "render/job.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {

/// They are those of `measure_continuity`, so one program serves both.
inline const std::vector sheet_maps(writable_maps.begin(), writable_maps.end());

/// The written maps from left to right, each `side` pixels square, partway through the loop.
inline Image sheet_of(Document document, int side) {
  document.samples = 1;
  Job job(renderer().pipeline(), document, sheet_maps, {.resolution = glm::ivec2(side), .moment{0.3}});
  job.evaluate({.size{side, side}});
  Image sheet({side * std::ssize(sheet_maps), side}, 3);
  for (int i = 0; i < std::ssize(sheet_maps); ++i) job.read(sheet_maps[i], sheet, {i * side, 0});
  return sheet;
}

/// The share of the picture in which two sheets visibly differ, in the map where that is greatest.
inline double share_changed(const Image& first, const Image& second) {
  const int side = first.size.y;
  double most = 0;
  for (int x = 0; x < first.size.x; x += side) {
    const Rect panel{{x, 0}, {side, side}};
    most = std::max(most, share_differing(crop(first, panel), crop(second, panel), 3.0 / 255));
  }
  return most;
}

/// Both ends of a slider, but for one where it stands; a switch thrown; or a colour that no document has.
inline std::vector<ControlValue> other_values_of(const Control& control) {
  if (const auto* on = std::get_if<bool>(&control.value)) return {!*on};
  if (std::holds_alternative<Color>(control.value)) return {*parse_color("#ff00ff")};
  std::vector<ControlValue> ends{control.range.low, control.range.high};
  std::erase(ends, control.value);
  return ends;
}

inline void expect_each_control_to_show(const Document& document) {
  constexpr int side = 120;
  const Image before = sheet_of(document, side);
  for (const Control& control : document.controls) {
    EXPECT_NE(control.help, "") << control.name;
    for (const ControlValue& value : other_values_of(control)) {
      Document moved = document;
      set_control(moved, control.name, value, catalog());
      // The depth shows in the normal map, which is not on a sheet.
      if (moved.material.depth != document.material.depth && moved.layers == document.layers) continue;
      EXPECT_GT(share_changed(before, sheet_of(moved, side)), 0.001)
          << control.name << " at " << testing::PrintToString(value);
    }
  }
}

inline std::string test_name_of(const testing::TestParamInfo<std::string>& test) {
  std::string name = test.param;
  std::ranges::replace(name, '-', '_');
  return name;
}

}  // namespace cellsmith::test
