#pragma once

#include "glsl/translate/translator.hpp"

namespace cellsmith::translate {

/// Where Godot's expressions and statements are stricter than GLSL's, as its servers/rendering/shader_language.cpp
/// has them.
class GodotExpressions : public Translator {
 public:
  using Translator::Translator;

 protected:
  std::string qualifiers(const Symbol& variable) const override;
  std::string literal(const Node& node) override;
  std::string built_in(const Node& node) override;
  std::string compound_value(const Node& construction) override;
  std::string operation(const Node& node) override;
  std::string loop_test(const Node& test) override;
  std::string jump(const Node& node) override;
};

/// Throws Untranslatable for the first matrix that is not square, as Godot has none.
void refuse_oblong_matrices(const Tree& tree);

}  // namespace cellsmith::translate
