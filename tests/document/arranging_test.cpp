#include "document/arranging.hpp"

#include <gmock/gmock.h>

#include <random>

#include "cellsmith/document/limits.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/clipboard.hpp"
#include "document/groups.hpp"
#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

/// Each layer is told by its seed, whatever it comes to be called.
Document yard() {
  return document_with(
      R"({"name": "stones", "source": "cellular", "seed": 1}, {"name": "noise", "source": "perlin", "seed": 2},
      {"name": "moss", "layers": [{"name": "noise", "source": "value", "seed": 3},
                                  {"name": "tufts", "source": "flat", "seed": 4, "mask": "noise", "shift_by": "stones"}]},
      {"name": "dust", "source": "flat", "seed": 5, "mask": "noise"})");
}

/// As in "a [b<a c]group", where b is masked by a.
std::string listed(const Document& document, std::optional<size_t> group = std::nullopt) {
  std::string text;
  for (const size_t index : members_of(document, group)) {
    const Layer& layer = document.layers[index];
    text += (text.empty() ? "" : " ") + (layer.group ? "[" + listed(document, index) + "]" : "") + layer.name;
    if (layer.mask) text += "<" + layer.mask->layer;
  }
  return text;
}

TEST(Arranging, GroupsAndUngroups) {
  Document document = yard();
  const size_t group = group_layers(document, {0, 1});
  EXPECT_EQ(listed(document), "[stones noise]group [noise 2 tufts<noise 2]moss dust<noise");
  EXPECT_EQ(document.layers[group].group.value().start, Start::below);
  EXPECT_THAT(ungroup(document, group), testing::ElementsAre(0, 1));
  EXPECT_EQ(listed(document), "stones noise [noise 2 tufts<noise 2]moss dust<noise");
}

TEST(Arranging, RenamesALayerThatComesWhereItsNameIsTaken) {
  Document document = yard();
  ungroup(document, 4);
  EXPECT_EQ(listed(document), "stones noise noise 2 tufts<noise 2 dust<noise");
}

TEST(Arranging, KeepsEveryNameWithinTheLimitOfAText) {
  std::string endless = "a";
  while (endless.size() <= limits::text_bytes) endless += "石";
  Document document = yard();
  rename_layer(document, 0, endless);
  EXPECT_EQ(document.layers[0].name, endless.substr(0, limits::text_bytes));
  duplicate_layers(document, {0});
  EXPECT_THAT(document.layers[1].name, testing::EndsWith("石 2"));
  EXPECT_EQ(error_of([&] { validate(document, catalog()); }), "(no error)");
}

TEST(Arranging, CopiesOfAGroupLinkAmongThemselves) {
  Document document = yard();
  EXPECT_THAT(duplicate_layers(document, {4}), testing::ElementsAre(7));
  EXPECT_EQ(listed(document), "stones noise [noise tufts<noise]moss [noise tufts<noise]moss 2 dust<noise");
  EXPECT_EQ(linked_layer(document, "noise", 6), 5);
}

TEST(Arranging, CutsALinkToWhatIsRemovedAndDoesNotPassItToANamesake) {
  Document document = yard();
  remove_layers(document, {2});
  EXPECT_EQ(listed(document), "stones noise [tufts]moss dust<noise");
}

TEST(Arranging, RefusesByNameAndChangesNothing) {
  Document document = yard();
  EXPECT_EQ(error_of([&] { move_layers(document, {4}, gap_inside(document, 4)); }),
            R"(group "moss" cannot go inside itself)");
  for (size_t depth = 1; depth < limits::group_depth; ++depth) group_layers(document, {3 + depth});
  Document before = document;
  EXPECT_THAT(error_of([&] { group_layers(document, {7}); }), testing::HasSubstr(R"(group "moss" lies too deep)"));
  EXPECT_EQ(document, before);

  document.layers.resize(limits::layers);
  before = document;
  EXPECT_THAT(error_of([&] { insert_layer(document, gap_on_top(document), {.name = "straw"}); }),
              testing::HasSubstr(R"(no room for "straw")"));
  EXPECT_EQ(document, before);
}

TEST(Arranging, PastesAGroupWhoseLinksOutwardFindNamesakesOrAreCut) {
  const std::string copied = copy_layers(yard(), {4}, catalog());
  Document with_stones = document_with(R"({"name": "stones", "source": "blocks"})");
  paste_layers(with_stones, gap_on_top(with_stones), copied, catalog());
  EXPECT_EQ(listed(with_stones), "stones [noise tufts<noise]moss");
  EXPECT_EQ(with_stones.layers[2].shift_by, "stones");
  Document empty = document_with("");
  paste_layers(empty, gap_on_top(empty), copied, catalog());
  EXPECT_EQ(empty.layers[1].shift_by, "");
}

TEST(Arranging, KeepsAShallowerMaterialAsShallow) {
  const auto added = [](std::string_view depth) {
    Document document = changed(yard(), {"material.depth=0.04"});
    const Document other = changed(yard(), {fmt::format("material.depth={}", depth)});
    insert_as_group(document, gap_on_top(document), other);
    const Group group = document.layers.back().group.value();
    return std::pair(group.level, group.relief);
  };
  EXPECT_EQ(added("0.004"), std::pair(0.45, 0.1));
  EXPECT_EQ(added("0.1"), std::pair(0.0, 1.0));
}

TEST(Arranging, TakesAlongWhatASelfContainedGroupReads) {
  const Document part = self_contained_excerpt(yard(), {4});
  EXPECT_EQ(listed(part), "[stones noise tufts<noise]moss");
  EXPECT_FALSE(part.layers[0].visible);
}

void edit_at_random(Document& document, std::mt19937& random) {
  const auto any = [&] { return random() % document.layers.size(); };
  const size_t index = any();
  const size_t other = any();
  const bool group = document.layers[index].group.has_value();
  switch (random() % 6) {
    case 0: group_layers(document, {index}); break;
    case 1: group ? ungroup(document, index) : duplicate_layers(document, {index}); break;
    case 2: rename_layer(document, index, document.layers[other].name); break;
    case 3: move_layers(document, {other}, group ? gap_inside(document, index) : gap_below(document, index)); break;
    default: move_layers(document, {std::min(index, other), std::max(index, other)}, gap_above(document, any()));
  }
}

TEST(Arranging, KeepsEveryLinkOnItsLayerThroughAnyEdits) {
  const std::map<int, int> masks{{4, 3}, {5, 2}};
  for (unsigned seed = 0; seed < 30; ++seed) {
    std::mt19937 random(seed);
    Document document = yard();
    for (int edit = 0; edit < 20; ++edit) {
      error_of([&] { edit_at_random(document, random); });
      ASSERT_EQ(error_of([&] { validate(document, catalog()); }), "(no error)") << listed(document);
    }
    for (size_t index = 0; index < document.layers.size(); ++index) {
      const Layer& layer = document.layers[index];
      if (!masks.contains(layer.noise.seed)) continue;
      const size_t target = linked_layer(document, layer.mask.value().layer, index).value();
      EXPECT_EQ(document.layers[target].noise.seed, masks.at(layer.noise.seed)) << listed(document);
    }
  }
}

}  // namespace
}  // namespace cellsmith::test
