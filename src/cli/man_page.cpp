#include "cli/man_page.hpp"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

namespace cellsmith::cli {
namespace {

/// Text that roff prints as it stands.
std::string escaped(std::string_view text) {
  std::string result = "\\&";
  for (const char character : text) {
    switch (character) {
      case '\\': result += "\\e"; break;
      case '-': result += "\\-"; break;
      case '\n': result += ' '; break;
      default: result += character;
    }
  }
  return result;
}

std::string bold(std::string_view text) { return "\\fB" + escaped(text) + "\\fR"; }
std::string italic(std::string_view text) { return "\\fI" + escaped(text) + "\\fR"; }

/// Leaves out --help, which every command has, and what --help itself leaves out.
std::vector<const CLI::Option*> shown_options(const CLI::App& command) {
  return command.get_options(
      [&](const CLI::Option* option) { return option != command.get_help_ptr() && !option->get_group().empty(); });
}

/// CLI11 follows a type with a colon and its check, as in "INT:INT in [1 - 64]". The check says enough.
std::string value_name(const CLI::Option& option) {
  const std::string name = option.get_type_name();
  const std::string_view type = std::string_view(name).substr(0, name.find(':') + 1);
  return italic(name.substr(type == "INT:" || type == "FLOAT:" || type == "TEXT:" ? type.size() : 0));
}

/// As in "-o, --output FILE".
std::string label(const CLI::Option& option) {
  if (option.get_positional()) return italic(option.get_name());
  std::vector<std::string> names;
  for (const std::string& name : option.get_snames()) names.push_back(bold("-" + name));
  for (const std::string& name : option.get_lnames()) names.push_back(bold("--" + name));
  return fmt::format("{}{}", fmt::join(names, ", "), option.get_expected_max() == 0 ? "" : " " + value_name(option));
}

std::string synopsis(const CLI::App& command, const std::string& name) {
  std::string line = bold(name);
  for (const CLI::Option* option : shown_options(command)) {
    if (option->get_positional()) {
      line += option->get_required() ? " " + label(*option) : " [" + label(*option) + "]";
    } else if (option->get_required()) {
      line += " " + bold(option->get_name()) + " " + value_name(*option);
    }
  }
  return line + " [" + italic("OPTION") + "]...\n.br\n";
}

std::string option_list(const CLI::App& command) {
  std::string text;
  for (const CLI::Option* option : shown_options(command))
    text += fmt::format(".TP\n{}\n{}\n", label(*option), escaped(option->get_description()));
  return text;
}

}  // namespace

std::string man_page_sections(const CLI::App& app) {
  std::string synopses = synopsis(app, app.get_name());
  std::string commands;
  for (const CLI::App* command : app.get_subcommands({})) {
    synopses += synopsis(*command, app.get_name() + " " + command->get_name());
    commands +=
        fmt::format(".SS {}\n{}.\n{}", command->get_name(), escaped(command->get_description()), option_list(*command));
  }
  return fmt::format(".SH SYNOPSIS\n{}.SH OPTIONS\n{}.SH COMMANDS\n{}", synopses, option_list(app), commands);
}

}  // namespace cellsmith::cli
