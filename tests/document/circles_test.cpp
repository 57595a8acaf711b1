#include "document/circles.hpp"

#include <gmock/gmock.h>

#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

using testing::EndsWith;

TEST(Circles, AreRefusedWithEachLinkNamed) {
  EXPECT_THAT(
      refusal_of_layers(
          R"({"name": "a", "source": "white", "inside": "b"}, {"name": "b", "source": "white", "at": "a"})"),
      EndsWith(R"(layers.0.inside: the layers are circular: layer "a" is drawn inside "b", which is read at "a")"));
  EXPECT_THAT(refusal_of_layers(R"({"name": "a", "source": "white", "inside": "a"})"),
              EndsWith(R"("a" is drawn inside "a")"));
  EXPECT_THAT(refusal_of_layers(R"({"name": "a", "source": "white", "mask": "b"}, {"name": "b", "source": "below"})"),
              EndsWith(R"(layer "a" is masked by "b", which waits for all the layers under it, among them "a")"));
}

TEST(Circles, AreNotMadeByLayersThatWaitForDifferentStages) {
  EXPECT_EQ(refusal_of_layers(R"({"name": "boards", "source": "white", "mask": "grain"},
                        {"name": "grain", "source": "value", "inside": "boards", "shift_by": "boards"})"),
            "(no error)");
  EXPECT_EQ(refusal_of_layers(R"({"name": "a", "source": "below", "writes": [{"mask": "a"}]})"), "(no error)");
}

TEST(Links, AreRefusedWhereTheyNameNoLayerOrContradictEachOther) {
  EXPECT_THAT(refusal_of_layers(R"({"name": "a", "source": "white", "at": "tiles"})"),
              testing::HasSubstr("is read at the unknown layer"));
  EXPECT_THAT(refusal_of_layers(R"({"name": "a", "source": "white"}, {"source": "value", "inside": "a", "at": "a"})"),
              EndsWith("and not both"));
}

}  // namespace
}  // namespace cellsmith::test
