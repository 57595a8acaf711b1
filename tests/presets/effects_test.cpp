#include <gtest/gtest.h>

#include <algorithm>

#include "cellsmith/document/presets.hpp"
#include "document/arranging.hpp"
#include "presets/written_maps.hpp"
#include "support/continuity.hpp"

namespace cellsmith::test {
namespace {

constexpr int effect_side = 96;

/// Stones, some of them metal. The grounds below differ only in numbers, so they share their programs.
Document stony_ground() {
  return document_with(R"({"name": "stones", "source": "cellular", "cells": 5, "params": {"output": "edge"},
    "range": [0, 0.1], "writes": [
      {"map": "height", "levels": [0.1, 0.7]}, {"map": "color", "read": "cell", "levels": [0.3, 0.6]},
      {"map": "roughness", "levels": [0.8, 0.4]}, {"map": "metallic", "read": "cell", "range": [0.7, 0.8]}]})");
}

Document shallow_ground() {
  return changed(stony_ground(), {"material.depth=0.002", "layers.stones.writes.0.levels=0.1,0.75"});
}

Document with_effect(Document ground, const std::string& name) {
  insert_as_group(ground, gap_on_top(ground), load_effect(name, catalog()));
  return ground;
}

Document with_amount(Document document, double amount) {
  const std::string name = document.controls.front().name;
  set_control(document, name, amount, catalog());
  return document;
}

class Effect : public testing::TestWithParam<std::string> {
 protected:
  Document covered_ = with_effect(stony_ground(), GetParam());
};

TEST_P(Effect, IsOneGroupWhoseFirstControlHasItsName) {
  const Document effect = load_effect(GetParam(), catalog());
  EXPECT_NE(effect.description, "");
  EXPECT_TRUE(effect.layers.back().group);
  EXPECT_EQ(std::ranges::count(effect.layers, 0, &Layer::depth), 1);
  EXPECT_EQ(find_control(effect, GetParam()), 0U);
  EXPECT_GE(effect.controls.size(), 3U);
}

TEST_P(Effect, ChangesNothingAtZeroAndEverMoreAsItsAmountRises) {
  for (const Document& ground : {stony_ground(), shallow_ground()}) {
    SCOPED_TRACE(ground.material.depth);
    const Document covered = with_effect(ground, GetParam());
    const Image bare = sheet_of(ground, effect_side);
    EXPECT_LT(largest_difference(bare, sheet_of(with_amount(covered, 0), effect_side)), 1e-5);
    EXPECT_GT(share_changed(bare, sheet_of(covered, effect_side)), 0.01);
    double last = 0;
    for (const double amount : {0.25, 0.5, 0.75, 1.0}) {
      const double change = mean_difference(bare, sheet_of(with_amount(covered, amount), effect_side));
      EXPECT_GT(change, 1.02 * last) << amount;
      last = change;
    }
  }
}

TEST_P(Effect, Tiles) { EXPECT_EQ(seams_of(renderer(), covered_), ""); }

TEST_P(Effect, LooksTheSameAtTwiceTheSize) {
  EXPECT_LT(mean_difference(shrunk(sheet_of(covered_, 192), 8), shrunk(sheet_of(covered_, 384), 16)), 0.01);
}

TEST_P(Effect, HasControlsThatEachShow) { expect_each_control_to_show(covered_); }

INSTANTIATE_TEST_SUITE_P(Each, Effect, testing::ValuesIn(effect_names()), test_name_of);

TEST(Water, LeavesPuddlesThatAreLevelAndLieBelowAllElse) {
  for (const Document& ground : {stony_ground(), shallow_ground()}) {
    const Image sheet = sheet_of(with_effect(ground, "water"), effect_side);
    const Image height = crop(sheet, {{0, 0}, {effect_side, effect_side}});
    const Image roughness = crop(sheet, {{2 * effect_side, 0}, {effect_side, effect_side}});
    const double level = lowest(height);
    double flooded = 0;
    for (size_t i = 0; i < height.values.size(); ++i) {
      if (height.values[i] > level + 1e-6) continue;
      ++flooded;
      ASSERT_LT(roughness.values[i], 0.05);
    }
    EXPECT_GT(flooded / static_cast<double>(height.values.size()), 0.03);
    EXPECT_LT(flooded / static_cast<double>(height.values.size()), 0.6);
  }
}

}  // namespace
}  // namespace cellsmith::test
