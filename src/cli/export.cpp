#include <fmt/format.h>

#include "base/files.hpp"
#include "base/paths.hpp"
#include "base/words.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "cli/export_options.hpp"
#include "export/engine_files.hpp"
#include "export/export_plan.hpp"
#include "export/own_targets.hpp"

namespace cellsmith::cli {
namespace {

void refuse_to_stray(const FilePlan& file_plan, const std::filesystem::path& origin) {
  for (const std::filesystem::path& file : file_plan.paths()) {
    if (lies_beside(file, origin)) continue;
    if (is_foreign_path(file)) {
      throw UsageError(fmt::format("the document was last exported on another system, to {}; say where with -o",
                                   in_quotes(file.parent_path().string())));
    }
    throw UsageError(
        fmt::format("the document would write {}, which is hidden or leads out of its own folder; say where with -o",
                    in_quotes(file.string())));
  }
}

}  // namespace

void export_material(const ExportArguments& arguments) {
  OutputOptions options(arguments);
  ShaderLibrary library(shader_folder(arguments.shaders));
  const Document document = load_input(arguments, library.catalog());
  ExportSetup setup = setup_from(arguments, options, document, library.catalog());
  const bool only_saves = arguments.save_target && arguments.output.empty();
  if (only_saves) setup.folder = ".";
  if (setup.folder.empty()) throw UsageError("-o is required, since the document remembers no folder; see --help");

  const ExportPlan plan = as_usage("", [&] { return plan_export(document, setup, default_name(arguments.input)); });
  refuse_idle_columns(arguments, plan.outputs);
  if (!only_saves) {
    if (arguments.output.empty()) refuse_to_stray(plan.outputs, options.origins.input);
    as_usage("", [&] { refuse_to_replace_inputs(plan.outputs, plan.document, library, options.origins); });
  }
  if (arguments.save_target) {
    const OwnTargets own;
    as_usage("--save-target", [&own, name = *arguments.save_target] { own.file_of(name); });
    own.save(*arguments.save_target, setup);
  }
  if (only_saves) return;
  if (const auto warning = terrain_warning(plan.outputs, plan.document)) print_warnings({*warning});
  options.render.normal = plan.normal;
  const HeadlessContext context(arguments.gpu);
  Renderer renderer(std::move(library));
  make_folder(setup.folder);
  write_files(renderer, plan.document, plan.outputs, options);
}

void delete_target(const std::string& name) {
  const OwnTargets own;
  if (!find_word(name, own.names()))
    throw UsageError(fmt::format("{} is not a target of your own; see list targets", in_quotes(name)));
  own.remove(name);
}

}  // namespace cellsmith::cli
