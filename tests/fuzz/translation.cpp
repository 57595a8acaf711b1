// GLSL, as far as HLSL and Godot's language.
#include "fuzz.hpp"
#include "glsl/translate/godot.hpp"
#include "glsl/translate/hlsl.hpp"
#include "glsl/translate/parse.hpp"
#include "glsl/translate/plain_glsl.hpp"

namespace cellsmith::fuzz {
namespace {

template <class Action>
bool is_translatable(const Action& action) {
  try {
    action();
    return true;
  } catch (const translate::Untranslatable& refusal) {
    require(*refusal.what() != '\0', "a refusal has a message");
    return false;
  }
}

}  // namespace

void try_input(std::string_view input) {
  const std::string text = translate::plain_glsl(input);
  translate::Tree tree{text};
  if (!is_translatable([&] { translate::parse(tree); })) return;
  is_translatable([&] { translate::as_hlsl(tree, "made_"); });
  is_translatable([&] {
    translate::as_godot(tree, {.prefix = "made_", .entry = "picture", .file_of = [](int line) {
                                 return line % 2 == 0 ? "even" : "odd";
                               }});
  });
}

}  // namespace cellsmith::fuzz
