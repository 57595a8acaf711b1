#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "base/fail.hpp"
#include "base/platform.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "cli/commands.hpp"
#include "cli/manual.hpp"

namespace cellsmith::cli {
namespace {

constexpr int failed = 1;
constexpr int wrong_usage = 2;
constexpr const char* input_help = "A document (.cellsmith) or preset:NAME";

void add_shaders_option(CLI::App& command, std::string& folder) {
  command.add_option("--shaders", folder, "A folder whose GLSL files override and add to the built-in ones")
      ->type_name("DIR");
}

/// Adds a subcommand that reads INPUT, and runs `action` on `arguments` once they are filled in.
template <class Arguments>
CLI::App& add_command(CLI::App& app, const char* name, const char* help, Arguments& arguments,
                      void (*action)(const Arguments&)) {
  CLI::App& command = *app.add_subcommand(name, help);
  command.add_option("INPUT", arguments.input, input_help)->required()->type_name("");
  command
      .add_option("--set", arguments.assignments, "Change a setting, as in layers.0.params.jitter=0.5; may be repeated")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  add_shaders_option(command, arguments.shaders);
  command.callback([&arguments, action] { action(arguments); });
  return command;
}

void add_time_option(CLI::App& command, double& time) {
  command.add_option("--time", time, "The moment of the animation (default 0)")->type_name("SECONDS");
}

void add_render(CLI::App& app, RenderArguments& arguments) {
  CLI::App& command = add_command(app, "render", "Write one map as an image", arguments, render);
  command.add_option("-o,--output", arguments.output, "The PNG to write")->required()->type_name("FILE");
  auto* map = command
                  .add_option("--map", arguments.map,
                              "color (default), height, normal, roughness, metallic, ao, emission or opacity")
                  ->type_name("MAP");
  command.add_option("--size", arguments.size, "Pixels across and down (default: the document's)")->type_name("N|WxH");
  auto* depth = command.add_option("--depth", arguments.depth, "Bits for each channel (default 8)")
                    ->check(CLI::IsMember({8, 16}));
  command.add_option("--samples", arguments.samples, "Samples for each pixel (default: the document's)")
      ->check(CLI::Range(1, limits::samples));
  add_time_option(command, arguments.time);
  command.add_option("--normal", arguments.normal, "Green up (default) or green down")->type_name("opengl|directx");
  auto* lit = command.add_option("--lit", arguments.lit, "Draw the material lit, on a shape")
                  ->type_name("plane|sphere|cube")
                  ->excludes(map, depth);
  command.add_option("--repeat", arguments.repeat, "Tiles across the lit shape (default 1)")
      ->check(CLI::Range(1, 16))
      ->needs(lit);
}

/// A first word that is neither a subcommand nor a file is more likely a slip than a missing document.
void refuse_mistyped_command(const CLI::App& app, const std::vector<std::string>& words) {
  if (words.empty() || words[0].find_first_of("-./:") != std::string::npos || std::filesystem::exists(words[0])) return;
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  if (std::ranges::find(names, words[0]) == names.end()) throw UsageError(unknown_word("command", words[0], names));
}

void run(int argc, char** argv) {
  CLI::App app("Cellsmith: exact, seamless procedural textures. With no subcommand it opens the editor.", "cellsmith");
  app.set_version_flag("--version", "cellsmith " CELLSMITH_VERSION);
  // For the installer, and so not shown.
  app.add_flag_callback("--manual", [&] { throw CLI::CallForVersion(manual_sections(app), 0); })->group("");
  app.require_subcommand(0, 1);
  app.get_formatter()->column_width(36);

  InputArguments edit_arguments;
  app.add_option("INPUT", edit_arguments.input, input_help)->type_name("");
  add_shaders_option(app, edit_arguments.shaders);

  RenderArguments render_arguments;
  add_render(app, render_arguments);

  PointsArguments points_arguments;
  CLI::App& points_command =
      add_command(app, "points", "Print a layer's feature points as JSON", points_arguments, points);
  points_command.add_option("--layer", points_arguments.layer, "The layer, counted from 0 (default 0)")
      ->check(CLI::Range(0, static_cast<int>(limits::layers) - 1));
  add_time_option(points_command, points_arguments.time);

  InputArguments check_arguments;
  add_command(app, "check", "Compile a document, and measure its seams and its loop", check_arguments, check);

  ListArguments list_arguments;
  CLI::App& list_command = *app.add_subcommand("list", "Name what is built in, one to a line");
  list_command.add_option("WHAT", list_arguments.what, "presets, sources, tones, or settings for a full reference")
      ->required()
      ->type_name("");
  add_shaders_option(list_command, list_arguments.shaders);
  list_command.callback([&] { list(list_arguments); });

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
    throw UsageError(fmt::format("{}; see --help", error.what()));
  }
  if (app.get_subcommands().empty()) edit(edit_arguments);
  if (std::fflush(stdout) != 0) fail("cannot write to standard output");
}

int report(const char* message, int status) {
  std::fprintf(stderr, "cellsmith: %s\n", message);
  return status;
}

}  // namespace
}  // namespace cellsmith::cli

int main(int argc, char** argv) {
  using namespace cellsmith::cli;
  cellsmith::prepare_terminal();
  cellsmith::survive_file_size_limit();
  try {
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
