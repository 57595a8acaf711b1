#include "glsl/library/annotations.hpp"

#include <filesystem>

#include "base/diagnostic.hpp"
#include "base/fail.hpp"
#include "base/words.hpp"
#include "glsl/library/comment.hpp"
#include "glsl/text/lines.hpp"
#include "glsl/text/tokens.hpp"

namespace cellsmith {
namespace {

/// `declaration` is what follows the word "uniform".
Parameter read_parameter(std::string_view declaration, const Comment& comment, const std::string& owner) {
  comment.allow_only(parameter_tags());
  const std::string_view type = take_word(declaration);
  const std::string_view name = trim(declaration.substr(0, declaration.find_first_of(";[")));
  if (name.find_first_of(",= \t") != std::string_view::npos)
    fail("declare one parameter to a line, as \"uniform TYPE NAME;\", and give its value with @default");
  if (!name.starts_with(owner + "_"))
    fail("the name {} must start with \"{}_\", after its file", in_quotes(name), owner);

  Parameter parameter{.key = std::string(name.substr(owner.size() + 1))};
  comment.describe(parameter, type);
  return parameter;
}

}  // namespace

Operator describe_operator(const std::string& path, std::string_view text) {
  Operator described{.name = std::filesystem::path(path).stem().string(),
                     .derivatives = takes_derivatives(tokenize(text))};
  Comment comment;
  bool in_header = true;
  int number = 0;
  try {
    for (const std::string_view line : split_lines(text)) {
      ++number;
      const size_t slashes = line.find("//");
      std::string_view code = trim(line.substr(0, slashes));
      if (slashes != std::string_view::npos) comment.add(line.substr(slashes + 2));
      if (slashes != std::string_view::npos && code.empty()) continue;
      if (take_word(code) == "uniform") {
        described.parameters.push_back(read_parameter(code, comment, described.name));
      } else if (in_header) {
        comment.allow_only({"points", "plain", "uniform", "row_height"});
        comment.describe(described);
      }
      in_header = false;
      comment = {};
    }
  } catch (const Error& error) {
    throw ShaderError({path, number, error.what()});
  }
  return described;
}

std::string variable_name(const Operator& owner, const Parameter& parameter) {
  return owner.name + "_" + parameter.key;
}

}  // namespace cellsmith
