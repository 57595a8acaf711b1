#include <gmock/gmock.h>

#include <algorithm>

#include "cellsmith/document/validate.hpp"
#include "document/arranging.hpp"
#include "document/control_edits.hpp"
#include "document/drives.hpp"
#include "document/making_controls.hpp"
#include "editor/model/following_drives.hpp"
#include "editor/model/following_range.hpp"
#include "editor/model/opened_values.hpp"
#include "editor/model/setting_names.hpp"
#include "support/controlled.hpp"

namespace cellsmith::test {
namespace {

using editor::follow_drives;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> driven_keys(const Layer& layer) {
  std::vector<std::string> keys;
  for (const Drive& drive : layer.drives) keys.push_back(drive.key);
  return keys;
}

Document without_controls(Document document) {
  while (!document.controls.empty()) remove_control(document, 0);
  return document;
}

void expect_sound(const Document& document) {
  validate(document, catalog());
  EXPECT_EQ(parse_document(to_json(document, catalog()), "saved", catalog()), document);
}

constexpr std::string_view listing_layer = R"(
    {"name": "a", "source": "cellular", "cells": [6, 9], "tone": ["invert", "power"], "filters": ["blur", "grow"],
     "mask": {"read": "height", "range": [0.5, 0.3]}, "params": {"jitter": 0.7},
     "writes": [{"map": "height"}, {"map": "color", "gradient": {"stops": [[0, "#123"], [0.5, "#c84"], [1, "#fff"]]}}]})";

constexpr std::array keys_of_each_kind{
    "params.jitter", "params.metric",  "opacity",          "visible",           "cells",
    "cells.1",       "seed",           "offset",           "mask.range",        "mask.range.0",
    "rotate",        "writes.0.blend", "filters.0.radius", "writes.1.gradient", "writes.1.gradient.stops.1"};

TEST(MakingControls, LeavesEverySettingAsItWasAndTheControlThenMovesIt) {
  const Document plain = controlled("", listing_layer);
  for (const char* key : keys_of_each_kind) {
    SCOPED_TRACE(key);
    Document document = plain;
    make_control(document, editor::name_for_control(document, 0, key), 0, key, catalog());
    EXPECT_EQ(without_controls(document), plain);
    expect_sound(document);
    const Control& control = document.controls.at(0);
    const auto* number = std::get_if<double>(&control.value);
    const std::string moved =
        number != nullptr ? fmt::format("{}", *number == control.range.high ? control.range.low : control.range.high)
        : std::holds_alternative<bool>(control.value) ? "off"
                                                      : "#0f0";
    EXPECT_NE(without_controls(changed(document, {control.name + "=" + moved})), plain);
  }
}

TEST(MakingControls, ASettingJoinsASliderOrASwitchWhereverThatStands) {
  for (const std::string value : {"0", "0.25", "0.5", "0.8", "1", "true", "false"}) {
    const Document plain = controlled(R"({"name": "c", "value": )" + value + "}", listing_layer);
    for (const char* key : keys_of_each_kind) {
      if (std::string_view(key).ends_with("gradient")) continue;
      SCOPED_TRACE(key + (" at " + value));
      Document document = plain;
      join_control(document, 0, 0, key, catalog());
      EXPECT_EQ(without_controls(document), without_controls(plain));
      EXPECT_NE(changed(document, {"c=0"}).layers, changed(document, {"c=1"}).layers);
      expect_sound(document);
    }
  }
}

TEST(MakingControls, AColourTakesAGradientButNotANumberOrAnotherColour) {
  Document document = controlled(R"({"name": "c", "value": "#00f"})", listing_layer);
  const Document plain = document;
  for (const char* key : {"opacity", "writes.1.gradient.stops.1"})
    EXPECT_THAT(error_of([&] { join_control(document, 0, 0, key, catalog()); }), HasSubstr("control \"c\" cannot"));
  join_control(document, 0, 0, "writes.1.gradient", catalog());
  EXPECT_EQ(document.layers[0].writes, plain.layers[0].writes);
  EXPECT_NE(changed(document, {"c=#f00"}).layers[0].writes, plain.layers[0].writes);
}

Document driven_lists() {
  Document document = controlled("", listing_layer);
  for (const char* key : {"filters.0.radius", "tone.1.exponent", "writes.0.opacity", "writes.1.gradient.stops.1"})
    make_control(document, "c", 0, key, catalog());
  return document;
}

TEST(FollowingDrives, TheyGoWithItemsThatChangePlaces) {
  const Document before = driven_lists();
  Document after = before;
  Layer& layer = after.layers[0];
  std::ranges::reverse(layer.filters);
  std::ranges::reverse(layer.writes);
  layer.tone.erase(layer.tone.begin());
  EXPECT_EQ(follow_drives(before, after, catalog()), "");
  EXPECT_THAT(driven_keys(layer),
              ElementsAre("filters.1.radius", "tone.0.exponent", "writes.0.gradient.stops.1", "writes.1.opacity"));
}

TEST(FollowingDrives, TheyGoWithAStopThatIsDraggedPastAnotherOrHasOneAddedBeforeIt) {
  const Document before = driven_lists();
  const std::vector<Stop>& stops = before.layers[0].writes[1].gradient->stops;
  for (const std::vector<Stop>& edited : {std::vector{stops[0], stops[2], Stop{1, stops[1].color}},
                                          std::vector{stops[0], Stop{0.4, stops[1].color}, stops[1], stops[2]}}) {
    Document after = before;
    after.layers[0].writes[1].gradient->stops = edited;
    follow_drives(before, after, catalog());
    EXPECT_EQ(driven_keys(after.layers[0]).back(), "writes.1.gradient.stops.2");
  }
}

TEST(FollowingDrives, OneLetsGoOfWhatIsRemovedOrSetAndSaysSo) {
  const Document before = driven_lists();
  Document after = before;
  after.layers[0].writes.erase(after.layers[0].writes.begin());
  after.layers[0].filters[0].params["radius"] = 0.123;
  EXPECT_THAT(follow_drives(before, after, catalog()), HasSubstr("\"c\" no longer drives"));
  EXPECT_THAT(driven_keys(after.layers[0]), ElementsAre("tone.1.exponent", "writes.0.gradient.stops.1"));
}

TEST(FollowingDrives, AnEditedGradientStaysTintedAndAControlMovesNoRange) {
  Document after = paving();
  after.layers[0].writes[1].gradient->stops.pop_back();
  EXPECT_EQ(follow_drives(paving(), after, catalog()), "");
  expect_sound(after);
  EXPECT_EQ(editor::reshaped_layer(paving(), changed(paving(), {"square=on"}), catalog()), std::nullopt);
}

TEST(OpenedValues, ResetEveryControlAndNothingElse) {
  editor::OpenedValues opened(paving());
  EXPECT_FALSE(opened.controls_moved(paving()));
  Document document = changed(paving(), {"mess=10", "square=on", "stone color=#123456", "seed=7"});
  opened.follow(document);
  EXPECT_TRUE(opened.controls_moved(document));
  opened.reset_controls(document, catalog());
  EXPECT_EQ(document, changed(paving(), {"seed=7"}));
}

TEST(OpenedValues, AreFoundThroughRenamesMovesAndUndo) {
  Document document = controlled("", listing_layer);
  editor::OpenedValues opened(document);
  const auto step = [&](const std::vector<std::string>& assignments) {
    document = changed(document, assignments);
    return opened.follow(document);
  };
  step({"layers.0.params.jitter=0.1", "layers.0.writes.0.map=roughness", "material.depth=0.1"});
  step({"layers.0.name=b"});
  std::ranges::reverse(document.layers[0].writes);
  step({});
  insert_as_group(document, {0}, paving());
  EXPECT_EQ(step({}), 0);
  const size_t index = document.layers.size() - 1;
  EXPECT_EQ(opened.setting(index, "params.jitter", catalog())->value, Value(0.7));
  EXPECT_EQ(opened.setting(index, "writes.1.map", catalog())->value, Value("height"));
  EXPECT_EQ(opened.setting({}, "material.depth", catalog())->value, Value(0.04));
  EXPECT_FALSE(opened.setting(index, "warp.amount", catalog()));

  EXPECT_EQ(step({"mess=10"}), std::nullopt);
  rename_control(document, 0, "chaos");
  set_control_range(document, 0, {0, 2}, false, catalog());
  step({});
  EXPECT_EQ(opened.value_of(document.controls[0]), ControlValue(1.0));
}

TEST(SettingNames, TellWhatAKeyIs) {
  const Document document = controlled("", listing_layer);
  EXPECT_EQ(editor::setting_words(document, 0, "writes.0.levels.1"), "height levels, to");
  EXPECT_EQ(editor::setting_words(document, 0, "filters.1.radius"), "grow radius");
  EXPECT_EQ(editor::name_for_control(paving(), 0, "writes.1.gradient.stops"), "stones color");
  EXPECT_EQ(editor::page_of(0, "mask.range"), editor::Page::tone);
}

}  // namespace
}  // namespace cellsmith::test
