#include "cellsmith/export/shader.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "cli/output.hpp"
#include "cli/shader_output.hpp"
#include "glsl/standalone/prefix.hpp"

namespace cellsmith::cli {

void shader(const ShaderArguments& arguments) {
  const ShaderOptions options{choose_dialect(arguments.dialect, arguments.output), parse_map(arguments.map),
                              parse_normal(arguments.normal), arguments.controls, arguments.prefix};
  as_usage("--prefix", [&] { checked_prefix(options.prefix, options.dialect); });
  ShaderLibrary library(shader_folder(arguments.shaders));
  const Document document = load_input(arguments, library.catalog());
  const bool printed = arguments.output == "-";
  if (!printed)
    as_usage("", [&] {
      refuse_to_replace_inputs(std::vector<std::filesystem::path>{arguments.output}, document, library,
                               origins_of(arguments));
    });
  const std::vector<std::string> misnamed = check_shader_extension(arguments.output, options);

  const HeadlessContext context(arguments.gpu);
  Renderer renderer(std::move(library));
  const GeneratedShader generated = generate_shader(renderer, document, options);
  if (printed) {
    fmt::print("{}", generated.text);
  } else {
    write_file(arguments.output, generated.text);
  }
  print_warnings(misnamed);
  print_warnings(generated.warnings);
}

}  // namespace cellsmith::cli
