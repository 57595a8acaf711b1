#pragma once

#include "cli/arguments.hpp"
#include "export/input_guard.hpp"

/// What `render` and `export` share.
namespace cellsmith::cli {

/// The options of both, checked before the document is read. Throws UsageError.
struct OutputOptions {
  explicit OutputOptions(const OutputArguments& arguments);

  /// Puts the size, samples and layout that were asked for in place of a setup's own. Throws UsageError for a size that
  /// the domain cannot have.
  void apply_to(ExportSetup& setup, Domain domain) const;

  Origins origins;
  std::optional<glm::ivec3> size;  ///< As `parse_size` gives it.
  std::optional<FileLayout> layout;
  std::optional<int> samples;
  RenderOptions render;
  Series series;
  EncodingOptions encoding;
  bool json;
  std::string gpu;
};

Origins origins_of(const InputArguments& arguments);

/// --columns means something only where the files are sheets.
void refuse_idle_columns(const OutputArguments& arguments, const FilePlan& file_plan);

Map parse_map(std::string_view word);
NormalConvention parse_normal(std::string_view word);
std::vector<Channel> parse_pack(std::string_view text);

/// Runs `step`, whose every Error is a fault in the command line. `option` goes before the message, unless it is empty.
template <class Step>
auto as_usage(const std::string& option, Step step) {
  try {
    return step();
  } catch (const Error& error) {
    throw UsageError(option + (option.empty() ? "" : ": ") + error.what());
  }
}

/// Writes all the files or none, with a progress bar on a terminal.
void write_files(Renderer& renderer, const Document& document, const FilePlan& file_plan, const OutputOptions& options);

/// Prints what was written, and by which GPU, if --json asked for it.
void report_files(const Document& document, const FilePlan& file_plan, const OutputOptions& options);

}  // namespace cellsmith::cli
