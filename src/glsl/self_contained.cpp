#include "glsl/self_contained.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "glsl/expand.hpp"
#include "glsl/guest.hpp"
#include "glsl/lines.hpp"
#include "glsl/prune.hpp"
#include "glsl/spelling.hpp"
#include "glsl/tokens.hpp"
#include "glsl/versions.hpp"

namespace cellsmith {
namespace {

/// A viewer counts rows from the bottom as a shader does, so this sign, which suits Cellsmith's own passes, must go.
std::string with_upright_derivatives(std::string guests) {
  constexpr std::string_view flipped = "(x) (-dFdy(x))";
  for (size_t at = 0; (at = guests.find(flipped, at)) != std::string::npos;)
    guests.replace(at, flipped.size(), "(x) dFdy(x)");
  return guests;
}

/// Gives the guests' names another stem, since the text may come back as a guest itself and would meet its own.
std::string with_lasting_names(std::string_view text, int guests) {
  constexpr std::string_view stem = "file";
  const std::vector<Token> tokens = tokenize(text);
  std::string fresh = "user";
  const auto taken = [&](const Token& token) {
    return token.text.starts_with(fresh + "0_") || token.text.starts_with(fresh + "_0");
  };
  while (std::ranges::any_of(tokens, taken)) fresh += 's';

  std::string result;
  for (const Token& token : tokens) {
    bool given = false;
    for (int guest = 0; guest < guests && !given; ++guest)
      given = token.text.starts_with(guest_variable(guest, "")) || token.text.starts_with(guest_entry(guest) + "_");
    result.append(given ? fresh : "").append(token.text.substr(given ? stem.size() : 0));
  }
  return result;
}

}  // namespace

std::string self_contained(const std::string& composed, const ShaderLibrary& library, int version) {
  const std::string name = "(composed)";
  const ExpandedShader expanded(name, composed, library);
  const auto find_include = [&](const std::string& from, std::string_view named) {
    const std::string path = (std::filesystem::path(from).parent_path() / named).lexically_normal().generic_string();
    return ShaderFile{path, *library.find(path)};
  };

  // After its version, the expanded text holds the library's lines, then the user's, and then the composed ones.
  const std::vector<std::string_view> lines = split_lines(expanded.text());
  Listing included;
  std::set<std::string> labels;
  int uses = 0;
  std::string body;
  for (const SourceLine& line : gather({name, composed}, {find_include})) {
    if (line.file != name) {
      included.push_back({line.file, line.number, std::string(lines[included.size() + 1])});
    } else if (const std::optional<std::string> path = read_guest_marker(line.text)) {
      labels.insert(library.catalog().source(*path).label());
      ++uses;
    } else {
      body += line.text + "\n";
    }
  }
  if (!labels.empty()) {
    const std::string_view guests(lines[included.size() + 1].data(),
                                  std::to_address(expanded.text().end()) - body.size());
    body = fmt::format("\n{}\n\n{}{}", section_rule(fmt::format("{}", fmt::join(labels, ", "))),
                       with_upright_derivatives(without_unused_functions(guests, body)), body);
    body = with_lasting_names(body, uses);
  }
  return used_parts(for_version(included, version), body) + body;
}

}  // namespace cellsmith
