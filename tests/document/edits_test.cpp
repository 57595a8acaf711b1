#include "document/edits.hpp"

#include <gmock/gmock.h>

#include "document/arranging.hpp"
#include "document/clipboard.hpp"
#include "document/linking.hpp"
#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

TEST(Edits, MasksFollowARenamedLayerAndGoWithARemovedOne) {
  Document document = document_with(R"({"name": "a", "source": "flat"},
      {"name": "b", "source": "flat", "mask": "a", "writes": [{"mask": "a"}, {"mask": "b"}]})");
  rename_layer(document, 0, "b");
  EXPECT_EQ(document.layers[0].name, "b 2");
  EXPECT_EQ(document.layers[1].mask, Mask{.layer = "b 2"});
  const auto set_mask = [](Layer& layer, const std::string& name) { layer.mask = Mask{.layer = name}; };
  EXPECT_FALSE(may_link(document, 0, set_mask, 1, catalog()));
  remove_layers(document, {0});
  EXPECT_EQ(document.layers[0].mask, std::nullopt);
  EXPECT_EQ(document.layers[0].writes[0].mask, std::nullopt);
  EXPECT_EQ(document.layers[0].writes[1].mask, Mask{.layer = "b"});
}

TEST(Edits, AFailedPasteChangesNothing) {
  Document document = document_with(ramps);
  EXPECT_THAT(error_of([&] { paste_layers(document, {0}, "a shopping list", catalog()); }),
              testing::HasSubstr("cannot paste"));
  EXPECT_EQ(document, document_with(ramps));
}

}  // namespace
}  // namespace cellsmith::test
