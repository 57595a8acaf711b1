#include "cli/output.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/signals.hpp"
#include "base/words.hpp"
#include "cellsmith/export/export.hpp"
#include "cli/progress.hpp"
#include "document/channels.hpp"
#include "document/domains.hpp"
#include "document/export_fields.hpp"
#include "export/manifest.hpp"
#include "export/sections.hpp"
#include "gl/driver.hpp"

namespace cellsmith::cli {

OutputOptions::OutputOptions(const OutputArguments& arguments)
    : origins(origins_of(arguments)),
      samples(arguments.samples),
      render{time_of(arguments, arguments.time), parse_normal(arguments.normal.value_or("opengl"))},
      series{arguments.frames, arguments.flipbook, arguments.columns},
      encoding{arguments.dither, !arguments.no_recipe},
      json(arguments.json),
      gpu(arguments.gpu) {
  if (arguments.size) size = parse_size(*arguments.size);
  if (arguments.layout) layout = static_cast<FileLayout>(parse_word("--layout", *arguments.layout, layout_names()));
  series.layout = layout.value_or(series.layout);
  if (arguments.seeds) series.seeds = as_usage("--seeds", [text = *arguments.seeds] { return parse_seeds(text); });
}

void OutputOptions::apply_to(ExportSetup& setup, Domain domain) const {
  setup.samples = samples.value_or(setup.samples);
  if (layout) set_layout(setup, *layout);
  if (!size) return;
  if (size->z > 0 && domain != Domain::volume)
    throw UsageError(fmt::format("--size: only a volume has a third side, and this is a {}", name_of(domain)));
  if (is_cube(setup.layout) && size->y > 0 && size->y != size->x)
    throw UsageError("--size: a cube's face is square; give one number");
  const bool equirectangular = domain == Domain::sphere && !is_cube(setup.layout);
  setup.width = size->x;
  setup.height = size->y > 0 ? size->y : std::max(size->x / (equirectangular ? 2 : 1), 1);
  setup.slices = domain == Domain::volume && size->y == 0 ? size->x : size->z;
}

void refuse_idle_columns(const OutputArguments& arguments, const FilePlan& file_plan) {
  if (arguments.columns > 0 && !arguments.flipbook && !file_plan.has_sheet_of_sections())
    throw UsageError("--columns requires --flipbook, or a sheet of a volume's slices or of a cube's faces");
}

Origins origins_of(const InputArguments& arguments) {
  Origins origins{input_file(arguments)};
  for (const std::string& addition : arguments.additions) origins.added.push_back(input_file({addition}));
  return origins;
}

Map parse_map(std::string_view word) {
  if (const std::optional<Map> map = map_called(word)) return *map;
  throw UsageError("--map: " + unknown_word("value", word, map_names()));
}

NormalConvention parse_normal(std::string_view word) {
  return static_cast<NormalConvention>(parse_word("--normal", word, {"opengl", "directx"}));
}

std::vector<Channel> parse_pack(std::string_view text) {
  return as_usage("--pack", [&] { return parse_channels(text); });
}

void write_files(Renderer& renderer, const Document& document, const FilePlan& file_plan,
                 const OutputOptions& options) {
  catch_interrupts();
  Export files(renderer, document, file_plan, options.render);
  for (ProgressBar bar; !files.step(); bar.show(files.progress())) {
    if (interrupted()) fail("interrupted; nothing was written");
  }
  report_files(document, file_plan, options);
}

void report_files(const Document& document, const FilePlan& file_plan, const OutputOptions& options) {
  if (options.json) fmt::print("{}", manifest_of(file_plan, document, options.render, gl::gpu_name()));
}

}  // namespace cellsmith::cli
