#include "document/settings_reference.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/rendering.hpp"

namespace cellsmith::test {
namespace {

TEST(SettingsReference, ThePageInTheDocsIsCurrent) {
  EXPECT_TRUE(contents_of(CELLSMITH_TESTS_FOLDER "/../docs/settings.md") == settings_reference(catalog()))
      << "run: build/cellsmith list settings > docs/settings.md";
}

}  // namespace
}  // namespace cellsmith::test
