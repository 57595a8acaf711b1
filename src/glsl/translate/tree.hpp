#pragma once

#include <deque>
#include <set>
#include <stdexcept>
#include <vector>

#include "glsl/translate/type.hpp"

namespace cellsmith::translate {

/// Says why a line of valid GLSL cannot be put into another language.
struct Untranslatable : std::runtime_error {
  Untranslatable(int at, const std::string& cause) : std::runtime_error(cause), line(at) {}

  int line;  ///< Counted from 1.
};

/// Something that a text declares.
struct Symbol {
  enum class Kind { record, member, function, global, local };

  Kind kind;
  std::string_view name;
  Type type;  ///< A function's is that of its result.
  int line = 0;
  bool constant = false;
  std::optional<int> value;  ///< Of a constant whole number.
  std::string_view passing;  ///< "out" or "inout" for such a parameter, or else empty.
  bool hides_local = false;
  bool lent = false;  ///< It is given to a parameter that is written to.

  std::vector<Symbol*> parts;  ///< A struct's members, or a function's parameters.

  /// What a function calls, and the global variables that it uses and changes, itself or through those.
  std::set<const Symbol*> calls;
  std::set<const Symbol*> uses;
  std::set<const Symbol*> changes;

  bool is_global_variable() const { return kind == Kind::global && !constant; }
};

struct Node {
  enum class Kind {
    nothing,  ///< In the place of a part that a `for` leaves out.

    literal,
    name,
    call,          ///< Of `symbol`, with the arguments as parts.
    built_in,      ///< Likewise of `word`.
    construction,  ///< Likewise of `type`.
    conversion,    ///< One that GLSL makes unasked. It has the text of its part.
    member,        ///< `symbol`, or else the swizzle `word`.
    index,
    prefix,  ///< These four have their operator in `word`.
    postfix,
    binary,
    assignment,
    choice,    ///< With `?` and `:`.
    sequence,  ///< With commas.
    brackets,

    variable,     ///< Declares `symbol`. Its part, if it has one, is the first value.
    declaration,  ///< Of variables.
    statement,    ///< An expression, or none.
    compound,     ///< A block, `if`, `while` or `do`, which is the same in every language but for its parts.
    jump,         ///< `word` says which.
    for_loop,     ///< Its parts are the start, the test, the step and the body.
    selection,    ///< A `switch`: the expression, and then labels and statements.
    label,        ///< A `default` has no part.

    record,
    function,  ///< Its part is the body. A prototype has none.
  };

  Kind kind = Kind::nothing;
  std::string_view text;  ///< All of it, in the source.
  std::string_view word;
  int line = 0;
  Type type;
  Symbol* symbol = nullptr;
  std::vector<Node> parts;
  int height = 0;
};

/// It points into the text that it was read from.
struct Tree {
  std::string_view text;
  std::deque<Symbol> symbols;  ///< In the order of the text.
  std::vector<Node> items;     ///< What lies outside all braces.
};

/// The value of a constant expression of whole numbers.
std::optional<int> whole_value(const Node& expression);

/// A swizzle with x, y, z and w for s, t, p and q, which HLSL lacks.
std::string without_stpq(std::string_view swizzle);

}  // namespace cellsmith::translate
