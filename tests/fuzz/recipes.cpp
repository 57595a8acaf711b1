#include "cellsmith/glsl/library.hpp"
#include "document/recipe.hpp"
#include "fuzz.hpp"

void cellsmith::fuzz::try_input(std::string_view input) {
  // Without the means to read files, so that no input can name one.
  static const Catalog catalog{ShaderLibrary().catalog().sources, ShaderLibrary().catalog().tones};
  parse_recipe(input, "input.png", catalog);
}
