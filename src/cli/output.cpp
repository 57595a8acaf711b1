#include "cli/output.hpp"

#include "base/fail.hpp"
#include "base/platform.hpp"
#include "base/words.hpp"
#include "cellsmith/export/export.hpp"
#include "cli/progress.hpp"

namespace cellsmith::cli {

OutputOptions::OutputOptions(const OutputArguments& arguments)
    : origin(input_file(arguments)),
      samples(arguments.samples),
      render{time_of(arguments, arguments.time),
             static_cast<NormalConvention>(
                 parse_word("--normal", arguments.normal.value_or("opengl"), {"opengl", "directx"}))},
      series{arguments.frames, arguments.flipbook, arguments.columns},
      encoding{arguments.dither, !arguments.no_recipe},
      json(arguments.json) {
  if (arguments.size) size = parse_size(*arguments.size);
  if (arguments.seeds) series.seeds = as_usage("--seeds", [text = *arguments.seeds] { return parse_seeds(text); });
}

Document OutputOptions::applied_to(Document document) const {
  document.size = size.value_or(document.size);
  document.samples = samples.value_or(document.samples);
  return document;
}

Map parse_map(std::string_view word) {
  return static_cast<Map>(parse_word("--map", lowercase(word) == "occlusion" ? "ao" : word, map_names()));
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
  if (options.json) fmt::print("{}", manifest_of(file_plan, document, options.render));
}

}  // namespace cellsmith::cli
