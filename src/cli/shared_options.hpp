#pragma once

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <functional>

#include "base/numbers.hpp"
#include "base/words.hpp"
#include "cli/commands.hpp"

/// The options that several subcommands have, and the kinds of number that any may take.
namespace cellsmith::cli {

constexpr const char* input_help = "A document (.cellsmith), preset:NAME, library:NAME, a GLSL file, or an image";

/// Rewrites a number in its plain form, or refuses it. CLI11 alone would read 010 as eight, and take 0x10.
template <class Number>
CLI::Validator decimal(const std::string& wanted, std::function<bool(Number)> acceptable) {
  const auto rewrite = [=](std::string& typed) {
    const std::optional<Number> number = parse_number<Number>(typed);
    if (!number || !acceptable(*number)) return fmt::format("{} is not {}", in_quotes(typed), wanted);
    typed = fmt::format("{}", *number);
    return std::string();
  };
  return {rewrite, ""};
}

template <class Count>
CLI::Option* add_count_option(CLI::App& command, const char* name, Count& count, const char* help, int low, int high) {
  return command.add_option(name, count, help)
      ->transform(decimal<int>(fmt::format("a whole number from {} to {}", low, high),
                               [=](int number) { return number >= low && number <= high; }))
      ->type_name("N");
}

/// --shaders, and --include, which takes effect as it is parsed.
void add_shaders_option(CLI::App& command, std::string& folder);

void add_gpu_option(CLI::App& command, std::string& gpu);
void add_time_option(CLI::App& command, std::optional<double>& time);

/// INPUT, --add, --set and the options for shaders.
void add_input_options(CLI::App& command, InputArguments& arguments);

/// Adds a subcommand that reads INPUT, and runs `action` on `arguments` once they are filled in.
template <class Arguments>
CLI::App& add_command(CLI::App& app, const char* name, const char* help, Arguments& arguments,
                      void (*action)(const Arguments&)) {
  CLI::App& command = *app.add_subcommand(name, help);
  add_input_options(command, arguments);
  command.callback([&arguments, action] { action(arguments); });
  return command;
}

/// The same for one that needs OpenGL.
template <class Arguments>
CLI::App& add_drawing_command(CLI::App& app, const char* name, const char* help, Arguments& arguments,
                              void (*action)(const Arguments&)) {
  CLI::App& command = add_command(app, name, help, arguments, action);
  add_gpu_option(command, arguments.gpu);
  return command;
}

}  // namespace cellsmith::cli
