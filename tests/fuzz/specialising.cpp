// A program's text, as an edited file of the shaders folder may leave it, through the dropping of its dead code.
#include <algorithm>

#include "fuzz.hpp"
#include "glsl/text/specialise.hpp"
#include "glsl/translate/parse.hpp"

namespace cellsmith::fuzz {
namespace {

/// By the strict reader, which shares only its tokens with the specialiser.
bool is_valid_glsl(const std::string& text) {
  translate::Tree tree{text};
  try {
    translate::parse(tree);
    return true;
  } catch (const translate::Untranslatable&) {
    return false;
  }
}

}  // namespace

void try_input(std::string_view input) {
  const std::string whole(input);
  const std::string shorter = specialised(whole);
  require(std::ranges::count(shorter, '\n') == std::ranges::count(whole, '\n'), "every line keeps its number");
  require(!is_valid_glsl(whole) || is_valid_glsl(shorter), "what was valid still is");
}

}  // namespace cellsmith::fuzz
