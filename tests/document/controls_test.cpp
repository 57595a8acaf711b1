#include "document/controls.hpp"

#include <gmock/gmock.h>

#include "cellsmith/document/limits.hpp"
#include "document/arranging.hpp"
#include "document/clipboard.hpp"
#include "document/control_edits.hpp"
#include "document/control_lookup.hpp"
#include "document/drives.hpp"
#include "support/controlled.hpp"

namespace cellsmith::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

double jitter_of(const Document& document, std::string_view layer = "stones") {
  return std::get<double>(layer_called(document, layer).noise.params.at("jitter"));
}

std::string refusal_of_control(std::string_view control) {
  return error_of([&] { controlled(control, paving_layers); });
}

TEST(Controls, ReadingSetsWhatTheyDriveAndSavingKeepsThem) {
  const Document document = paving();
  EXPECT_EQ(jitter_of(document), 0.6);
  EXPECT_EQ(layer_called(document, "film").writes[0].levels, glm::dvec2(0.1, 0.35));
  EXPECT_EQ(reopened(document), document);
  EXPECT_THAT(to_json(document, catalog()), HasSubstr("layers.water.layers.film.writes.0.levels.1"));
}

TEST(Controls, ASliderPassesThroughItsValuesAndRoundsWholeNumbers) {
  const Document moved = changed(paving(), {"MESS = 2.5", "wet=0.75"});
  EXPECT_EQ(jitter_of(moved), 0.4);
  EXPECT_EQ(layer_called(moved, "stones").noise.cells.across, 6);
  EXPECT_EQ(layer_called(moved, "film").writes[0].levels.y, 0.425);
  EXPECT_EQ(layer_called(moved, "water").opacity, 0.75);
}

TEST(Controls, ASwitchPicksAChoiceAndAColourTintsAGradient) {
  const Document moved = changed(paving(), {"square=on", "stone_color=#a04020"});
  const Layer& stones = layer_called(moved, "stones");
  EXPECT_EQ(stones.noise.params.at("metric"), Value("chebyshev"));
  const std::vector<Stop>& stops = stones.writes[1].gradient->stops;
  EXPECT_EQ(to_hex(stops[1].color), "#a04020");
  EXPECT_GT(stops[0].color.red, stops[0].color.blue);
  EXPECT_EQ(changed(reopened(moved), {"square=0", "stone-color=808080"}), paving());
}

TEST(Controls, ADrivenKeyWinsInEitherOrderAndThroughASave) {
  for (const std::string value : {"0.9", "0.6"}) {
    const std::string own = "layers.0.params.jitter=" + value;
    for (const Document& set : {changed(paving(), {own, "mess=10"}), changed(paving(), {"mess=10", own})}) {
      EXPECT_EQ(jitter_of(set), std::stod(value));
      EXPECT_EQ(layer_called(set, "stones").noise.cells.across, 12);
      EXPECT_EQ(reopened(set), set);
    }
  }
}

TEST(Controls, AStaleDriveIsNotSaved) {
  Document document = paving();
  document.layers[0].noise.params["jitter"] = 0.1;
  const Document opened = reopened(document);
  EXPECT_EQ(jitter_of(opened), 0.1);
  EXPECT_EQ(count_drives(opened, "mess"), count_drives(document, "mess") - 1);
}

TEST(Controls, CellsGoOnFollowingWhenTheDocumentStopsTiling) {
  const Document plane = changed(paving(), {"mess=1", "tile=false"});
  EXPECT_EQ(reopened(plane), plane);
  EXPECT_EQ(layer_called(changed(plane, {"mess=2"}), "stones").noise.cells.across, 5.6);
}

TEST(Controls, TheyOutliveAssignmentsToOtherKeysAndCanBeEditedByThem) {
  const Document document = changed(paving(), {"layers.stones.name=a.b", "controls.mess.range=0,5", "mess=0"});
  EXPECT_EQ(jitter_of(document, "a.b"), 0.2);
  EXPECT_EQ(reopened(document), document);
}

TEST(Controls, EveryRefusalNamesTheControl) {
  const auto with_drive = [](std::string_view drive) {
    return refusal_of_control(fmt::format(R"({{"name": "moss", "value": 0, "drives": [{}]}})", drive));
  };
  for (const auto& [drive, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"({"key": "layers.stone.opacity"})", "stones"},
           {R"({"key": "layers.stones.params.jiter"})", "jitter"},
           {R"({"key": "layers.stones.opacity", "to": [0, 2]})", "out of range"},
           {R"({"key": "layers.stones.opacity", "to": [0]})", "2 to 9"},
           {R"({"key": "layers.stones.source"})", "structure"},
           {R"({"key": "layers.stones.warp.amount"})", "has no"},
           {R"({"key": "layers.stones.writes.7.opacity"})", "no item"},
           {R"({"key": "layers.stones.range"})", "two numbers"},
           {R"({"key": "layers.stones.range.0"}, {"key": "layers.0.range", "to": [[0, 1], [1, 0]]})", "already"},
           {R"({"key": "controls.moss.value"})", "unknown key"}})
    EXPECT_THAT(with_drive(drive), AllOf(HasSubstr("control \"moss\""), HasSubstr(cause)));
  EXPECT_THAT(refusal_of_control(R"({"name": "moss", "value": 2})"), HasSubstr("control \"moss\": 2 is out of range"));
  EXPECT_THAT(refusal_of_control(R"({"name": "seed", "value": 0})"), HasSubstr("control \"seed\""));
  EXPECT_THAT(refusal_of_control(R"({"name": "a b", "value": 0}, {"name": "A_b", "value": 0})"),
              HasSubstr("control \"A_b\": another"));
  EXPECT_THAT(error_of([] { changed(paving(), {"mess=11"}); }), HasSubstr("control \"mess\": 11 is out of range"));
  EXPECT_THAT(error_of([] { changed(paving(), {"mess=lots"}); }), HasSubstr("control \"mess\""));
  EXPECT_THAT(error_of([] { changed(paving(), {"mes=1"}); }), AllOf(HasSubstr("unknown control"), HasSubstr("mess")));
}

TEST(Controls, AShortNameServesWhereOnlyOneHasIt) {
  const Document document = controlled(R"(
      {"name": "a left", "value": 1, "drives": [{"key": "layers.a.opacity"}]},
      {"name": "a size", "value": 1, "drives": [{"key": "layers.a.relief"}]},
      {"name": "a depth", "value": 0, "drives": [{"key": "layers.a.level"}]},
      {"name": "b depth", "value": 0, "drives": [{"key": "layers.b.level"}]})",
                                       R"({"name": "a", "layers": []}, {"name": "b", "layers": []})");
  EXPECT_EQ(changed(document, {"Left=0.2"}).layers[0].opacity, 0.2);
  EXPECT_EQ(changed(document, {"size=32"}).size.x, 32);
  EXPECT_THAT(error_of([&] { changed(document, {"depth=1"}); }), HasSubstr(R"(use "a depth" or "b depth")"));
  EXPECT_THAT(error_of([&] { changed(document, {"a.lefft=1"}); }), HasSubstr(R"(did you mean "a left"?)"));
  EXPECT_THAT(error_of([&] { changed(document, {"materail.depth=1"}); }), HasSubstr(R"(did you mean "material"?)"));
}

TEST(Controls, AValueInQuotesIsToldToLoseThem) {
  for (const char* control :
       {R"({"name": "c", "value": "0.5"})", R"({"name": "c", "value": "true"})",
        R"({"name": "c", "value": "100", "range": [0, 200]})", R"({"name": "c", "value": 0, "range": ["0", 2]})",
        R"({"name": "c", "value": 0, "drives": [{"key": "layers.0.opacity", "to": ["0.2", 1]}]})"})
    EXPECT_THAT(refusal_of_control(control), HasSubstr("; remove the quotes")) << control;
  EXPECT_THAT(refusal_of_control(R"({"name": "c", "value": "red"})"), testing::Not(HasSubstr("quotes")));
}

TEST(Controls, OnePastTheLimitIsRefusedAndChangesNothing) {
  std::string many = R"({"name": "c0", "value": 0})";
  for (size_t i = 1; i < limits::controls; ++i) many += fmt::format(R"(, {{"name": "c{}", "value": 0}})", i);
  EXPECT_THAT(refusal_of_control(many + R"(, {"name": "last", "value": 0})"),
              HasSubstr("\"last\": it is past the limit"));
  Document full = controlled(many, paving_layers);
  const Document before = full;
  EXPECT_THAT(error_of([&] { insert_as_group(full, gap_on_top(full), paving()); }), HasSubstr("control \"mess\""));
  EXPECT_EQ(full, before);
}

TEST(Controls, TheyFollowLayersThatAreRenamedMovedAndGrouped) {
  Document document = paving();
  rename_layer(document, 0, "setts");
  move_layers(document, {0}, gap_on_top(document));
  group_layers(document, {document.layers.size() - 1});
  EXPECT_EQ(jitter_of(changed(reopened(document), {"mess=0"}), "setts"), 0.2);
  ungroup(document, *find_layer(document, "water"));
  EXPECT_EQ(layer_called(changed(reopened(document), {"wet=1"}), "film").writes[0].levels.y, 0.5);
}

TEST(Controls, OneGoesWithTheLastLayerThatItDrives) {
  Document document = paving();
  add_control(document, {.name = "unused"});
  remove_layers(document, {0});
  EXPECT_THAT(control_names(document), ElementsAre("wet", "unused"));
}

TEST(Controls, ACopiedLayerSharesThemAndACopiedGroupHasItsOwn) {
  for (const bool by_clipboard : {false, true}) {
    Document document = paving();
    for (const char* name : {"stones", "water"}) {
      const size_t index = *find_layer(document, name);
      if (!by_clipboard) duplicate_layers(document, {index});
      if (by_clipboard)
        paste_layers(document, gap_on_top(document), copy_layers(document, {index}, catalog()), catalog());
    }
    EXPECT_THAT(control_names(document), ElementsAre("mess", "square", "stone color", "wet", "water 2 wet"));
    document = changed(document, {"mess=0", "water_2.wet=1"});
    EXPECT_EQ(jitter_of(document, "stones 2"), 0.2);
    EXPECT_EQ(layer_called(document, "water").opacity, 0.5);
    EXPECT_EQ(layer_called(document, "water 2").opacity, 1);
  }
}

TEST(Controls, AnAddedDocumentBringsThemUnderItsGroup) {
  Document document = paving();
  const size_t group = insert_as_group(document, gap_on_top(document), paving());
  EXPECT_EQ(group_of_control(document, "mess"), std::nullopt);
  EXPECT_EQ(group_of_control(document, "wet"), find_layer(document, "water"));
  EXPECT_EQ(group_of_control(document, "group mess"), group);
  EXPECT_EQ(group_of_control(document, "group wet"), group);
  EXPECT_EQ(short_control_name(document, "group wet"), "wet");
  EXPECT_EQ(control_called(document, "water.wet"), find_control(document, "wet"));
  EXPECT_EQ(reopened(document), document);
}

TEST(Controls, RenamingRenumberingAndRemovingKeepThePicture) {
  Document document = paving();
  rename_control(document, 0, " Chaos ");
  set_control_range(document, 0, {0, 100}, true, catalog());
  EXPECT_EQ(document.controls[0].value, ControlValue(50.0));
  EXPECT_EQ(jitter_of(changed(document, {"chaos=100"})), 1);
  EXPECT_THAT(error_of([&] { rename_control(document, 0, "WET"); }), HasSubstr("another control"));
  set_drive_values(document, 0, "params.jitter", {0.0, 0.5}, catalog());
  EXPECT_EQ(jitter_of(document), 0.25);
  EXPECT_THAT(error_of([&] {
                set_drive_values(document, 0, "params.jitter", {0.0, 50.0}, catalog());
              }),
              HasSubstr("out of range"));
  remove_control(document, 0);
  EXPECT_EQ(jitter_of(document), 0.25);
  EXPECT_EQ(count_drives(document, "Chaos"), 0);
}

}  // namespace
}  // namespace cellsmith::test
