#include "glsl/import/zeroing.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/import/built_in_names.hpp"
#include "glsl/text/numbers.hpp"
#include "glsl/text/preprocessor.hpp"
#include "glsl/text/token_edits.hpp"

namespace cellsmith {
namespace {

/// Structs that each hold two of the last would make a text of any length.
constexpr int most_zeroed_parts = 20000;

/// A longer array is zeroed by a loop. A shorter one is not, since llvmpipe would count the turns against its limit.
constexpr int longest_spelled_out = 2048;

std::optional<int> known_length(const std::string& length) {
  const std::optional<double> value = literal_value(length);
  return value && *value >= 1 && *value <= longest_spelled_out ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

class Zeroer {
 public:
  explicit Zeroer(const Syntax& syntax) : syntax_(syntax) {}

  /// Empty for a type that has no constructor.
  std::string value(const Variables& variables, std::span<const std::string> lengths) {
    if (variables.type.empty() || lengths.size() > 1 || ++parts_ > most_zeroed_parts) return "";
    std::vector<std::string> values;
    if (!lengths.empty()) {
      for (int i = 0; i < known_length(lengths.front()).value_or(0); ++i) values.push_back(value(variables, {}));
    } else if (variables.structure) {
      for_each_member(variables, [&](const Variables& member, const Declarator& part) {
        values.push_back(value(member, part.lengths));
      });
    } else if (is_plain_type(variables.type)) {
      values = {"0"};
    }
    if (values.empty() || std::ranges::count(values, "") > 0) return "";
    return fmt::format("{}{}({})", variables.type, lengths.empty() ? "" : "[]", fmt::join(values, ", "));
  }

  /// They name no struct, which a variable may hide, and construct no array, which GLSL ES 1.00 cannot.
  std::string statements(const std::string& target, const Variables& variables, std::span<const std::string> lengths) {
    if (++parts_ > most_zeroed_parts) return "";
    if (!lengths.empty()) return elements(target, variables, lengths);
    if (!variables.structure)
      return is_plain_type(variables.type) ? fmt::format(" {} = {}(0);", target, variables.type) : "";
    std::string text;
    for_each_member(variables, [&](const Variables& member, const Declarator& part) {
      text += statements(fmt::format("{}.{}", target, part.name->text), member, part.lengths);
    });
    return text;
  }

 private:
  template <class Visit>
  void for_each_member(const Variables& variables, Visit visit) {
    for (const Variables& member : syntax_.structures[variables.structure.value_or(0)].members) {
      for (const Declarator& part : member.each) visit(member, part);
    }
  }

  std::string elements(const std::string& target, const Variables& variables, std::span<const std::string> lengths) {
    const int before = parts_;
    const std::string index = fmt::format("cellsmith_{}", parts_);
    const std::string each = statements(fmt::format("{}[{}]", target, index), variables, lengths.subspan(1));
    if (each.empty() || lengths.front().empty()) return "";
    const std::optional<int> length = known_length(lengths.front());
    if (!length || *length * (parts_ - before) > longest_spelled_out)
      return fmt::format(" for (int {0} = 0; {0} < int({1}); ++{0}) {{{2} }}", index, lengths.front(), each);
    std::string text;
    for (int i = 0; i < *length; ++i)
      text += statements(fmt::format("{}[{}]", target, i), variables, lengths.subspan(1));
    return text;
  }

  const Syntax& syntax_;
  int parts_ = 0;
};

/// The type again, for the names that follow where a declaration is cut in two.
std::string type_to_repeat(const Variables& variables) {
  const Code type(std::to_address(variables.qualifiers.end()),
                  std::to_address(std::ranges::find(variables.code, variables.each[0].name)));
  return std::ranges::count(type, "{", &Token::text) > 0 ? std::string(variables.type) : one_line(type);
}

void zero_locals(const Syntax& syntax, const Variables& variables, TokenEdits& edits) {
  for (const Declarator& one : variables.each) {
    if (!one.value.empty()) continue;
    if (variables.place == Variables::Place::clause || (one.lengths.empty() && !variables.structure)) {
      const std::string value = Zeroer(syntax).value(variables, one.lengths);
      if (!value.empty()) edits.put_after(one.last, " = " + value);
      continue;
    }
    // The first value of the next name may read this one, or fill it.
    const Token* next = std::ranges::find(variables.code, one.last)[1];
    if (next->text == "," && !variables.type.empty()) {
      edits.replace(next, fmt::format(";{} {} ", zeroing_of(syntax, variables, one), type_to_repeat(variables)));
    } else {
      edits.put_after(variables.code.back(), zeroing_of(syntax, variables, one));
    }
  }
}

void pass_in(const Variables& parameter, int version, TokenEdits& edits) {
  // Outside GLSL ES a float may be given for a whole number that comes out, but not for one that goes in too.
  const bool converts =
      !is_glsl_es(version) && (among(parameter.type, {"int", "uint"}) || parameter.type.find("vec") == 1);
  for (const Token* qualifier : parameter.qualifiers) {
    if (qualifier->text == "out" && !converts) edits.replace(qualifier, "inout");
  }
}

/// `of_structures` has the count for each struct so far. A length that is not known counts as 1.
double element_count(const Variables& variables, const Declarator& one, const std::vector<double>& of_structures) {
  double count = variables.structure ? of_structures.at(*variables.structure) : 1;
  for (const std::string& length : one.lengths) count *= std::max(literal_value(length).value_or(1), 1.0);
  return count;
}

}  // namespace

const Token* too_large_to_zero(const Syntax& syntax) {
  std::vector<double> of_structures;
  for (const Structure& structure : syntax.structures) {
    double count = 0;
    for (const Variables& member : structure.members) {
      for (const Declarator& part : member.each) count += element_count(member, part, of_structures);
    }
    of_structures.push_back(count);
  }
  for (const Variables& variables : syntax.variables) {
    for (const Declarator& one : variables.each) {
      const bool zeroed = one.value.empty() && !among(variables.storage(), {"uniform", "buffer"});
      if (zeroed && element_count(variables, one, of_structures) > limits::array_elements) return one.name;
    }
  }
  return nullptr;
}

std::string zeroing_of(const Syntax& syntax, const Variables& variables, const Declarator& one) {
  return Zeroer(syntax).statements(std::string(one.name->text), variables, one.lengths);
}

void start_at_zero(Listing& listing, int version) {
  const Syntax syntax(text_of(listing));
  TokenEdits edits;
  for (const Variables& variables : syntax.variables) {
    if (variables.place != Variables::Place::global && variables.storage().empty())
      zero_locals(syntax, variables, edits);
  }
  for (const Function& function : syntax.functions) {
    for (const Variables& parameter : function.parameters) pass_in(parameter, version, edits);
  }
  edits.apply_to(listing, syntax.tokens);
}

}  // namespace cellsmith
