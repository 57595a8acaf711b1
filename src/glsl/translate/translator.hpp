#pragma once

#include <functional>

#include "glsl/translate/symbol_names.hpp"

namespace cellsmith::translate {

/// Writes a tree in a language that is close to GLSL, with the text's own comments and layout. This is what HLSL and
/// Godot's language have in common: both get explicit conversions, plain constructors, no overloads and no `switch`.
/// Each call may throw Untranslatable.
class Translator {
 public:
  /// The names of the functions that it adds begin with `prefix`.
  Translator(const Tree& tree, std::string prefix, SymbolNames names);
  Translator(const Translator&) = delete;
  Translator& operator=(const Translator&) = delete;
  virtual ~Translator() = default;

  std::string text();

 protected:
  using Texts = std::vector<std::string>;

  /// Something outside all braces, with the text round it.
  struct Item {
    const Node* node;
    std::string_view spacing;  ///< Empty lines, and comments that stand apart.
    std::string_view comment;  ///< The lines directly above it.
    std::string_view remark;   ///< The rest of its last line.
  };

  /// Returns what takes its place, apart from its spacing.
  virtual std::string item(const Item& given);

  /// With the functions that it is the first to need.
  std::string with_comments(const Item& given, const std::string& code);

  /// The base writes each as GLSL has it.
  virtual std::string basic_type(const Type& type) { return glsl_name(type); }
  virtual std::string qualifiers(const Symbol& variable) const = 0;
  virtual std::string first_value(const Node& variable);
  virtual std::string literal(const Node& node) { return std::string(node.word); }
  virtual std::string name(const Node& node) { return names_.of(node.symbol); }
  virtual std::string call(const Node& node) { return listed(names_.of(node.symbol), node); }
  virtual std::string built_in(const Node& node) { return listed(node.word, node); }
  virtual std::string compound_value(const Node& construction) = 0;
  virtual std::string splat(const Type& vector, const Node& scalar);
  virtual std::string operation(const Node& node) { return spliced(node); }
  virtual std::string loop_test(const Node& test) { return write(test); }
  virtual std::string jump(const Node& node) { return spliced(node); }

  std::string write(const Node& node);

  /// In brackets, unless it binds as tightly as a name does.
  std::string tight(const Node& node);

  /// The same for an expression that will be written more than once.
  std::string repeatable(const Node& node);

  /// A node's text with others in the places of its parts, which are their translations unless given.
  std::string spliced(const Node& node) { return spliced(node, written_parts(node)); }
  static std::string spliced(const Node& node, const Texts& parts);
  Texts written_parts(const Node& node);

  /// The parts, with the commas and the line breaks that they have in the text. `listed` makes a call of them.
  static std::string joined(const Node& node, const Texts& parts);
  std::string listed(std::string_view function, const Node& node);

  /// Without an array's brackets, and as in `float weights[4]`.
  std::string type_name(const Type& type);
  std::string declared(const Type& type, std::string_view variable);
  std::string signature(const Symbol& function, std::string_view result, const Texts& more_parameters = {});

  /// The name of something that the translation adds. `define` gets that name, the first time.
  std::string helper(const std::string& key, const std::function<std::string(const std::string&)>& define);

  /// The spaces that begin a node's first line.
  std::string indent_of(const Node& node) const;

  const Tree& tree() const { return tree_; }
  SymbolNames& names() { return names_; }
  const std::string& prefix() const { return prefix_; }

 private:
  std::string expression(const Node& node);
  std::string member(const Node& node);
  std::string conversion(const Type& type, const Node& value);
  std::string choice_of_structs(const Node& node);
  std::string construction(const Node& node);
  std::string matrix(const Node& node);
  Texts components(const Node& node);

  std::string declaration(const Node& node);
  std::string statement(const Node& node);
  std::string for_loop(const Node& node);
  std::string selection(const Node& node);

  const Tree& tree_;
  std::string prefix_;
  SymbolNames names_;
  std::map<std::string, std::string> helpers_;
  std::string new_helpers_;
};

}  // namespace cellsmith::translate
