#include "editor/actions/shader_copying.hpp"

#include <gmock/gmock.h>

#include "desk.hpp"
#include "export/shader_limits.hpp"

namespace cellsmith::test {
namespace {

class CopyingAs : public Desk {
 protected:
  CopyingAs() {
    open_layers(R"({"source": "perlin", "writes": [{"map": "color"}]}, {"name": "moss", "start": "below", "layers": [
        {"name": "soft", "source": "value", "filters": [{"type": "blur"}], "writes": [{"map": "roughness"}]}]})");
  }

  std::string refusal(const ShaderOptions& options) const {
    return error_of([&] { check_shader_limits(open.document, library.catalog(), options); });
  }
};

TEST_F(CopyingAs, RefusesOnlyALayerThatIsCopiedAndNamesItsGroup) {
  EXPECT_EQ(refusal({.map = Map::color}), "(no error)");
  EXPECT_THAT(refusal({.map = Map::roughness}), testing::HasSubstr("layer \"moss/soft\", which has the filter blur"));
  EXPECT_THAT(refusal({.dialect = ShaderDialect::godot, .map = Map::color}), testing::HasSubstr("moss/soft"));
}

TEST_F(CopyingAs, RefusesBeforeAnyWorkIsBegun) {
  editor::Workers workers(library);
  const editor::View view{.map = Map::roughness};
  editor::ShaderCopying copying(open, library.catalog(), view, code, workers, dialogs, notice);
  copying.copy_as(ShaderDialect::html);
  EXPECT_EQ(asked(), "Nothing was copied");
  EXPECT_FALSE(workers.busy());
}

}  // namespace
}  // namespace cellsmith::test
