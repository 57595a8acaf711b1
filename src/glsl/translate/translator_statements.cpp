#include <fmt/ranges.h>

#include <algorithm>

#include "glsl/translate/translator.hpp"

namespace cellsmith::translate {
namespace {

bool has_array(const Node& declaration) {
  return std::ranges::any_of(declaration.parts, [](const Node& variable) { return variable.type.is_array(); });
}

/// Whether it holds a `continue` that is not of a loop of its own.
bool continues(const Node& node) {
  if (node.kind == Node::Kind::jump) return node.word == "continue";
  const bool loops = node.kind == Node::Kind::for_loop || node.word == "while" || node.word == "do";
  return !loops && std::ranges::any_of(node.parts, continues);
}

}  // namespace

std::string Translator::first_value(const Node& variable) {
  if (variable.parts.empty()) return "";
  const Node& value = variable.parts[0];
  const std::string_view before(variable.text.data(), value.text.data());
  const bool broken = before.find('\n') != std::string_view::npos;
  const std::string equals = broken ? " =\n" + indent_of(value) : " = ";
  if (value.kind != Node::Kind::construction || !value.type.is_array()) return equals + write(value);
  return fmt::format("{}{{{}}}", equals, joined(value, written_parts(value)));
}

/// Godot would give an array's length to the variables after it, so such a declaration is split.
std::string Translator::declaration(const Node& node) {
  std::string written;
  for (const Node& variable : node.parts) {
    const std::string& called = names_.of(variable.symbol);
    if (written.empty() || has_array(node)) {
      written += fmt::format("{}{}{}", written.empty() ? "" : "; ", qualifiers(*variable.symbol),
                             declared(variable.type, called));
    } else {
      written += ", " + called;
    }
    written += first_value(variable);
  }
  return written + ";";
}

std::string Translator::statement(const Node& node) {
  if (node.parts.empty()) return "{}";
  if (node.parts[0].kind != Node::Kind::sequence) return spliced(node);
  return fmt::format("{{ {}; }}", fmt::join(written_parts(node.parts[0]), "; "));
}

/// In Godot it can only start by declaring, and a comma can only stand in its step.
std::string Translator::for_loop(const Node& node) {
  const Node& start = node.parts[0];
  const Node& step = node.parts[2];
  const bool stays = start.parts.empty() || (start.kind == Node::Kind::declaration && !has_array(start));
  const std::string first = start.parts.empty() ? ";" : write(start);
  const std::string loop =
      spliced(node, {stays ? first : ";", loop_test(node.parts[1]),
                     step.kind == Node::Kind::sequence ? spliced(step) : write(step), write(node.parts[3])});
  return stays ? loop : fmt::format("{{ {} {} }}", first, loop);
}

/// A loop that runs once, with an `if` for each case. HLSL lets no case run on into the next, and Godot ends a case at
/// its first `break` or `return`, however deep that lies.
std::string Translator::selection(const Node& node) {
  if (continues(node)) throw Untranslatable(node.line, "\"continue\" has no translation inside a \"switch\"");
  const std::string chosen = names_.fresh("chosen");
  const std::string line = "\n" + indent_of(node);
  Texts others{"true"};
  for (const Node& part : node.parts) {
    if (part.kind == Node::Kind::label && !part.parts.empty())
      others.push_back(fmt::format("{} != {}", chosen, tight(part.parts[0])));
  }
  std::string written =
      fmt::format("do {{{}  {} = {};", line, declared(node.parts[0].type, chosen), write(node.parts[0]));
  Texts ways_in;
  for (size_t i = 1; i < node.parts.size(); ++i) {
    const Node& part = node.parts[i];
    if (part.kind == Node::Kind::label) {
      ways_in.push_back(part.parts.empty() ? fmt::format("({})", fmt::join(others, " && "))
                                           : fmt::format("{} == {}", chosen, tight(part.parts[0])));
      continue;
    }
    if (node.parts[i - 1].kind == Node::Kind::label)
      written += fmt::format("{}  if ({}) {{", line, fmt::join(ways_in, " || "));
    written += fmt::format("{}    {}", line, write(part));
    if (i + 1 < node.parts.size() && node.parts[i + 1].kind != Node::Kind::label) continue;
    written += line + "  }";
    if (part.kind == Node::Kind::jump) ways_in.clear();
  }
  return written + line + "} while (false);";
}

}  // namespace cellsmith::translate
