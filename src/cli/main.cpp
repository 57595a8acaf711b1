#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "base/disk.hpp"
#include "base/signals.hpp"
#include "base/terminal.hpp"
#include "base/words.hpp"
#include "cli/arguments.hpp"
#include "cli/grammar.hpp"
#include "cli/man_page.hpp"
#include "render/program_store.hpp"

namespace cellsmith::cli {
namespace {

constexpr int failed = 1;
constexpr int wrong_usage = 2;

/// A first word that is neither a subcommand nor a file is more likely a slip than a missing document.
void refuse_mistyped_command(const CLI::App& app, const std::vector<std::string>& words) {
  if (words.empty() || words[0].find_first_of("-./\\:") != std::string::npos || is_there(words[0])) return;
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  if (std::ranges::find(names, words[0]) == names.end()) throw UsageError(unknown_word("command", words[0], names));
}

/// The parser's own words for this are about counts of values.
void refuse_repeated_option(const CLI::App& command) {
  for (const CLI::Option* option : command.get_options()) {
    if (option->count() < 2 || option->get_items_expected_max() != 1) continue;
    const std::string name = option->get_name();
    throw UsageError(fmt::format("{} may be given only once{}", name,
                                 name == "--pack" ? "; for several packed images, use export with an --image for each, "
                                                    "as in --image {name}_orm=ao,roughness,metallic"
                                                  : ""));
  }
  for (const CLI::App* inner : command.get_subcommands()) refuse_repeated_option(*inner);
}

void run(int argc, char** argv) {
  CLI::App app("Cellsmith: exact, seamless procedural textures. With no subcommand it opens the editor.", "cellsmith");
  // Or on Windows "//server/share" and "/art/a.png" would be taken for options.
  app.allow_windows_style_options(false);
  app.set_version_flag("--version", "cellsmith " CELLSMITH_VERSION);
  // For the installer, and so not shown.
  app.add_flag_callback("--manual", [&] { throw CLI::CallForVersion(man_page_sections(app), 0); })->group("");
  app.require_subcommand(0, 1);
  app.get_formatter()->column_width(36);

  GivenArguments given;
  declare_commands(app, given);

  refuse_mistyped_command(app, {argv + 1, argv + argc});
  // The editor's arguments mean nothing to a subcommand, and must not swallow a stray word.
  for (CLI::App* command : app.get_subcommands({})) {
    command->preparse_callback([&](size_t) {
      if (app.count("INPUT") + app.count("--shaders") > 0) throw UsageError("the subcommand must come first");
    });
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return;
  } catch (const CLI::ParseError& error) {
    refuse_repeated_option(app);
    throw UsageError(fmt::format("{}; see --help", error.what()));
  }
  if (app.get_subcommands().empty()) edit(given.edit);
  flush_output();
}

int report(const char* message, int status) {
  report_failure(message);
  return status;
}

}  // namespace
}  // namespace cellsmith::cli

int main(int argc, char** argv) {
  using namespace cellsmith::cli;
  cellsmith::prepare_terminal();
  cellsmith::survive_file_size_limit();
  try {
    cellsmith::shared_programs().use_folder(cellsmith::users_program_folder());
    run(argc, argv);
    return 0;
  } catch (const UsageError& error) {
    return report(error.what(), wrong_usage);
  } catch (const std::bad_alloc&) {
    return report("out of memory", failed);
  } catch (const std::exception& error) {
    return report(error.what(), failed);
  }
}
