#include <gtest/gtest.h>

#include "base/fail.hpp"
#include "standalone/hosts.hpp"
#include "support/random_documents.hpp"
#include "support/rendering.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

void require_shader_as_rendered(Document document, ShaderDialect dialect) {
  document.size = {64, document.domain == Domain::sphere ? 32 : 48};
  document.slices = 0;
  document.samples = 1;
  if (dialect == ShaderDialect::es100) document.hash = Hash::floating;
  // Only there do uniforms start at their controls' values.
  const ShaderOptions options{
      .dialect = dialect, .map = first_map(document), .controls = dialect == ShaderDialect::glsl330};
  const double time = 0.6 * document.loop;
  const Image rendered = renderer().render(document, options.map, {time});
  const Image viewed = view(generate_shader(renderer(), document, options).text, options.dialect, document.size, time,
                            rendered.channels);
  const double differing = share_differing(viewed, rendered, 2.0 / 255);
  if (!(differing < 0.01))
    fail("as {}, a share of {} of its {} differs", title_of(options.dialect), differing, name_of(options.map));
}

TEST(RandomDocuments, AreDrawnAlikeByTheirGeneratedShaders) {
  size_t turn = 0;
  const auto check = [&](const Document& document) {
    require_shader_as_rendered(document, text_dialects[turn++ % text_dialects.size()]);
  };
  using enum Feature;
  const std::vector features{group, control, inside, at, rotation, surface_read};
  Trials trials{.count = 4, .most_layers = 3, .for_rendering = true, .for_shader = true, .features = features};
  EXPECT_TRUE(holds_for_random_documents(trials, check));
  for (const Domain domain : {Domain::volume, Domain::sphere}) {
    trials = {.count = 1, .most_layers = 3, .for_rendering = true, .for_shader = true, .domain = domain};
    EXPECT_TRUE(holds_for_random_documents(trials, check));
  }
}

}  // namespace
}  // namespace cellsmith::test
