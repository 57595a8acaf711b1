#include "document/recipe.hpp"
#include "fuzz.hpp"

void cellsmith::fuzz::try_input(std::string_view input) { parse_recipe(input, "input.png", closed_catalog()); }
