#include "glsl/import/entries.hpp"

#include <algorithm>

namespace cellsmith {
namespace {

constexpr std::string_view noise_suffix = "_noise";
constexpr std::string_view solid_suffix = "_noise3";

/// Whether the function that `code` starts with takes a vec3 and a Grid3.
bool takes_solid_grid(Code code) {
  const std::vector<Code> parameters = arguments_in(code);
  return parameters.size() == 2 && std::ranges::count(parameters[0], "vec3", &Token::text) == 1 &&
         std::ranges::count(parameters[1], "Grid3", &Token::text) == 1;
}

/// A file that has a Grid3 of its own cannot take the library's, and means something else by its NAME_noise3.
bool declares_solid_grid(Code code, const Listing& listing) {
  return std::ranges::adjacent_find(code, [&](const Token* first, const Token* second) {
           return first->text == "struct" && second->text == "Grid3" && !in_library(listing[first->line - 1].file);
         }) != code.end();
}

}  // namespace

Entries find_entries(Code code, const Listing& listing) {
  const bool own_grid = declares_solid_grid(code, listing);
  Entries entries;
  for (size_t i = 0; i + 2 < code.size(); ++i) {
    const std::string_view before = code[i]->text;
    const std::string_view name = code[i + 1]->text;
    if (code[i + 2]->text != "(") continue;
    entries.main = entries.main || (name == "main" && before == "void");
    entries.main_image = entries.main_image || (name == "mainImage" && before == "void");
    if (before == "vec3") entries.vectors.emplace(name);
    if (before != "Noise" || name == "plain_noise") continue;
    const bool solid = name.ends_with(solid_suffix) && !own_grid && takes_solid_grid(code.subspan(i + 1));
    if (!solid && !name.ends_with(noise_suffix)) continue;
    entries.name = name.substr(0, name.rfind('_'));
    (solid ? entries.solid : entries.flat).insert(entries.name);
  }
  return entries;
}

}  // namespace cellsmith
