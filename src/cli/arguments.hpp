#pragma once

#include <filesystem>

#include "cellsmith/document/document.hpp"
#include "cli/commands.hpp"

/// Turns arguments into values. Each throws UsageError for one that is malformed.
namespace cellsmith::cli {

/// The folder given with --shaders, or else the one beside the program, which need not exist.
std::filesystem::path shader_folder(const std::string& given);

/// The file that INPUT names. Empty for a preset.
std::filesystem::path input_file(const InputArguments& arguments);

/// The document that INPUT names, after every --add and then every --set. Prints its warnings.
Document load_input(const InputArguments& arguments, const Catalog& catalog);

void print_warnings(const std::vector<std::string>& warnings);

/// Throws Error if any of what was printed on standard output could not be written.
void flush_output();

/// Reads "N", "WxH" or "WxHxD". A side that is not given is 0.
glm::ivec3 parse_size(std::string_view text);

/// What --time gave, or else the time in the recipe of INPUT, or 0. Throws Error for a damaged recipe.
double time_of(const InputArguments& arguments, std::optional<double> given);

/// The position of `word` among `words`, in any letter case.
size_t parse_word(std::string_view option, std::string_view word, const std::vector<std::string>& words);

}  // namespace cellsmith::cli
