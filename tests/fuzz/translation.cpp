// GLSL, as far as HLSL and Godot's language.
#include "fuzz.hpp"
#include "glsl/translate/godot.hpp"
#include "glsl/translate/hlsl.hpp"
#include "glsl/translate/parse.hpp"

namespace cellsmith::fuzz {
namespace {

template <class Action>
bool is_translatable(const Action& action) {
  try {
    action();
    return true;
  } catch (const syntax::Untranslatable& refusal) {
    require(*refusal.what() != '\0', "a refusal has a message");
    return false;
  }
}

}  // namespace

void try_input(std::string_view input) {
  const std::string text = syntax::plain_glsl(input);
  syntax::Tree tree{text};
  if (!is_translatable([&] { syntax::parse(tree); })) return;
  is_translatable([&] { syntax::as_hlsl(tree, "made_"); });
  is_translatable([&] {
    syntax::as_godot(tree, {.prefix = "made_", .entry = "picture", .file_of = [](int line) { return line % 2 == 0 ? "even" : "odd"; }});
  });
}

}  // namespace cellsmith::fuzz
