#include "base/fail.hpp"
#include "base/platform.hpp"
#include "base/words.hpp"
#include "cellsmith/export/export.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "cli/arguments.hpp"

namespace cellsmith::cli {

void render(const RenderArguments& arguments) {
  const auto map = static_cast<Map>(
      parse_word("--map", lowercase(arguments.map) == "occlusion" ? "ao" : arguments.map, map_names()));
  const RenderOptions options{checked_time(arguments.time), static_cast<NormalConvention>(parse_word(
                                                                "--normal", arguments.normal, {"opengl", "directx"}))};
  std::optional<LitView> lit;
  if (arguments.lit)
    lit = LitView{.shape = static_cast<Shape>(parse_word("--lit", *arguments.lit, {"plane", "sphere", "cube"})),
                  .repeat = arguments.repeat};
  if (lowercase(std::filesystem::path(arguments.output).extension().string()) != ".png")
    throw UsageError("-o: the file's name must end in .png");
  const std::optional<glm::ivec2> size = arguments.size ? std::optional(parse_size(*arguments.size)) : std::nullopt;

  ShaderLibrary library(shader_folder(arguments.shaders));
  Document document = simplified(load_input(arguments, library.catalog()));
  document.samples = arguments.samples.value_or(document.samples);

  const HeadlessContext context;
  Renderer renderer(std::move(library));
  if (lit) {
    save_image(renderer.render_lit(document, *lit, size.value_or(document.size), options.time), arguments.output);
    return;
  }
  document.size = size.value_or(document.size);
  catch_interrupts();
  Export files(renderer, document, {{arguments.output, map, arguments.depth}}, options);
  while (!files.step()) {
    if (interrupted()) fail("interrupted; nothing was written");
  }
}

}  // namespace cellsmith::cli
