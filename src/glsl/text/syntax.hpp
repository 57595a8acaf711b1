#pragma once

#include <functional>
#include <optional>
#include <string>

#include "glsl/text/tokens.hpp"

namespace cellsmith {

/// One name of a declaration.
struct Declarator {
  const Token* name = nullptr;
  std::vector<std::string> lengths;  ///< What stands in an array's brackets, be they after the name or the type. Simple
                                     ///< constants are worked out.
  const Token* last = nullptr;       ///< The name, or its last bracket.
  Code value;                        ///< What follows its "=".
};

/// A declaration such as "layout(location = 0) uniform highp vec2 a, b[2];", or a function's parameter.
struct Variables {
  enum class Place {
    global,
    local,
    clause,  ///< Where no other statement can follow it, as at the start of a `for`.
    member,
    parameter,
  };

  Place place = Place::global;
  Code code;                        ///< With its semicolon.
  Code qualifiers;                  ///< All before the type, a layout's brackets included.
  std::string_view type;            ///< Empty for a struct with no name.
  std::optional<size_t> structure;  ///< The struct or block that the type is.
  std::vector<Declarator> each;

  bool has(std::string_view qualifier) const;

  /// "uniform", "in", "out", "const", "buffer" or nothing. "varying" reads as "in".
  std::string_view storage() const;
};

/// A struct, or a block of uniforms or inputs.
struct Structure {
  const Token* name = nullptr;  ///< May be null.
  bool block = false;
  std::vector<Variables> members;
};

struct Function {
  const Token* name = nullptr;
  std::vector<Variables> parameters;  ///< One with no name has a declarator whose name is null.
  Code body;                          ///< With its braces. Empty for a prototype.
  Code code;
};

struct LoopStatement {
  Code code;
  Code body;
};

/// What a preprocessed text declares, and where its loops are. Any text is accepted, and what is not GLSL is passed
/// over, so that a shader in any version, or in mid-edit, can be rewritten and its errors left to the driver.
/// translate/parse.hpp has the strict reader, which knows expressions and their types.
struct Syntax {
  explicit Syntax(std::string source);
  Syntax(const Syntax&) = delete;
  Syntax& operator=(const Syntax&) = delete;

  const std::string text;
  const std::vector<Token> tokens;
  std::vector<const Token*> code;
  std::vector<Variables> variables;  ///< All but members and parameters, in order.
  std::vector<Structure> structures;
  std::vector<Function> functions;
  std::vector<LoopStatement> loops;  ///< Each comes before any that holds it.
  std::vector<Code> idle;            ///< Statements that declare nothing and do nothing, as "precision highp float;".
  const Token* too_deep = nullptr;   ///< Where it gave up, because statements nest deeper than `deepest`.

  static constexpr int deepest = 200;
};

/// Visits every variable, member and parameter that has a name.
void for_each_declarator(const Syntax& syntax, const std::function<void(const Variables&, const Declarator&)>& visit);

}  // namespace cellsmith
