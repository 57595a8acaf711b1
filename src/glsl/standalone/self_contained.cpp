#include "glsl/standalone/self_contained.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "glsl/compose/expanded_shader.hpp"
#include "glsl/import/imported_shader.hpp"
#include "glsl/standalone/prune.hpp"
#include "glsl/standalone/versions.hpp"
#include "glsl/text/lines.hpp"
#include "glsl/text/spelling.hpp"
#include "glsl/text/tokens.hpp"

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
  const std::vector<std::string_view> lines = split_lines(expanded.text());
  Listing included;
  std::string guests;
  std::string body;
  // The first line is the version. A user's file may have included the library too, but after all the rest.
  for (size_t i = 1; i < lines.size(); ++i) {
    const SourceLine& origin = expanded.origins()[i];
    if (origin.file == name) {
      body.append(lines[i]).append("\n");
    } else if (!guests.empty() || std::filesystem::path(origin.file).is_absolute()) {
      guests.append(lines[i]).append("\n");
    } else {
      included.push_back({origin.file, origin.number, std::string(lines[i])});
    }
  }
  std::set<std::string> labels;
  int uses = 0;
  for (const std::string_view line : split_lines(composed)) {
    if (const std::optional<std::string> path = read_guest_marker(line)) {
      labels.insert(library.catalog().source(*path).label());
      ++uses;
    }
  }
  if (uses > 0) {
    body = fmt::format("\n{}\n\n{}{}", section_rule(fmt::format("{}", fmt::join(labels, ", "))),
                       with_upright_derivatives(without_unused_functions(guests, body)), body);
    body = with_lasting_names(body, uses);
  }
  return used_parts(for_version(included, version), body) + body;
}

}  // namespace cellsmith
