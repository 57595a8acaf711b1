#include <fmt/format.h>

#include "base/files.hpp"
#include "cellsmith/document/presets.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "cli/output.hpp"

namespace cellsmith::cli {
namespace {

/// The height falls below 16 bits only when --depth 8 or its own format says so.
Format height_format(const ExportArguments& arguments, Format others) {
  if (!arguments.height_format) return arguments.depth || facts_of(others).depth >= 16 ? others : Format::png16;
  const Format named = as_usage("--height-format", [name = *arguments.height_format] { return find_format(name); });
  return is_png(named) ? Format::png16 : named;
}

std::string default_name(const std::string& input) {
  return names_preset(input) ? input.substr(input.find(':') + 1) : std::filesystem::path(input).stem().string();
}

MaterialRequest request_from(const ExportArguments& arguments) {
  if (arguments.output.empty()) throw UsageError("-o: the folder's name is empty");
  MaterialRequest request{arguments.output, arguments.name.value_or(default_name(arguments.input)),
                          static_cast<Target>(parse_word("--target", arguments.target, target_names()))};
  request.format = as_usage("--format", [&] {
    return find_format(arguments.format.value_or(arguments.depth == 32 ? "exr" : "png"), arguments.depth);
  });
  request.height_format = height_format(arguments, request.format);
  if (arguments.maps.empty()) return request;
  if (request.target != Target::maps) throw UsageError("--map: only --target maps lets you choose the maps");
  request.maps.clear();
  for (const std::string& word : arguments.maps) request.maps.insert(parse_map(word));
  return request;
}

}  // namespace

void export_material(const ExportArguments& arguments) {
  OutputOptions options(arguments);
  const MaterialRequest request = request_from(arguments);
  const TargetFacts& target = facts_of(request.target);
  const NormalConvention normal = target.normal.value_or(options.render.normal);
  if (arguments.normal && normal != options.render.normal) {
    throw UsageError(fmt::format("--normal: {} needs the other convention; leave the option out, or use --target maps",
                                 target.label));
  }
  options.render.normal = normal;

  ShaderLibrary library(shader_folder(arguments.shaders));
  const Document document = options.applied_to(load_input(arguments, library.catalog()));
  const FilePlan file_plan = plan_safe_files(document, request, options, library);
  const HeadlessContext context;
  Renderer renderer(std::move(library));
  make_folder(request.folder);
  write_files(renderer, document, file_plan, options);
}

}  // namespace cellsmith::cli
