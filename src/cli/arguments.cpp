#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstdio>

#include "base/disk.hpp"
#include "base/fail.hpp"
#include "base/folders.hpp"
#include "base/words.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/limits.hpp"
#include "cellsmith/document/presets.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/arranging.hpp"
#include "document/place.hpp"
#include "document/recipe.hpp"

namespace cellsmith::cli {

std::filesystem::path shader_folder(const std::string& given) {
  if (given.empty()) return executable_folder() / "shaders";
  if (!is_folder(given)) throw UsageError(fmt::format("--shaders: {} is not a folder", given));
  return given;
}

std::filesystem::path input_file(const InputArguments& arguments) {
  return names_preset(arguments.input) ? "" : arguments.input;
}

Document load_input(const InputArguments& arguments, const Catalog& catalog) {
  Document document = cellsmith::load_input(arguments.input, catalog);
  for (const std::string& addition : arguments.additions) {
    (Place() / ("--add " + addition)).blame([&] {
      insert_as_group(document, gap_on_top(document), cellsmith::load_input(addition, catalog));
      validate(document, catalog);
    });
  }
  try {
    // Assignments would drop the values that a shader no longer takes, and with them their warnings.
    if (!arguments.assignments.empty()) document = with_assignments(document, arguments.assignments, catalog);
  } catch (const Error& error) {
    throw UsageError(fmt::format("--set: {}", error.what()));
  }
  print_warnings(warnings_of(document, catalog));
  return document;
}

void print_warnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "cellsmith: warning: {}\n", warning);
}

void flush_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) fail("cannot write to standard output");
}

glm::ivec3 parse_size(std::string_view text) {
  glm::ivec3 size(0);
  std::string_view rest = text;
  for (int axis = 0; axis < 3; ++axis) {
    const size_t cross = rest.find_first_of("xX");
    const std::string_view digits = trim(rest.substr(0, cross));
    const char* end = digits.data() + digits.size();
    int& side = size[axis];
    if (std::from_chars(digits.data(), end, side).ptr != end || side < 1 || side > limits::image_side) break;
    if (cross == std::string_view::npos) return size;
    rest.remove_prefix(cross + 1);
  }
  throw UsageError(fmt::format("--size: {} is not a size; use N or WxH, each from 1 to {}, or for a volume WxHxD",
                               in_quotes(text), limits::image_side));
}

double time_of(const InputArguments& arguments, std::optional<double> given) {
  return given ? *given : recipe_time(input_file(arguments));
}

size_t parse_word(std::string_view option, std::string_view word, const std::vector<std::string>& words) {
  if (const std::optional<size_t> index = find_word(word, words)) return *index;
  throw UsageError(fmt::format("{}: {}", option, unknown_word("value", word, words)));
}

}  // namespace cellsmith::cli
