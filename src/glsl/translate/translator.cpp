#include "glsl/translate/translator.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/words.hpp"

namespace cellsmith::translate {
namespace {

const char* end_of(std::string_view text) { return text.data() + text.size(); }

/// Takes the rest of a line off the front of the text between two items, unless a comment runs on from it.
std::string_view take_remark(std::string_view& gap) {
  const std::string_view line = gap.substr(0, gap.find('\n'));
  if (line.size() == gap.size() || !(trim(line).empty() || trim(line).starts_with("//"))) return "";
  gap.remove_prefix(line.size() + 1);
  return line;
}

}  // namespace

Translator::Translator(const Tree& tree, std::string prefix, SymbolNames names)
    : tree_(tree), prefix_(std::move(prefix)), names_(std::move(names)) {}

std::string Translator::text() {
  std::string written;
  std::string_view gap(tree_.text.data(), tree_.items.empty() ? end_of(tree_.text) : tree_.items[0].text.data());
  for (size_t i = 0; i < tree_.items.size(); ++i) {
    const Node& node = tree_.items[i];
    // An empty line within a block comment parts nothing.
    const size_t blank = gap.rfind("\n\n");
    size_t parted = blank != std::string_view::npos ? blank + 2 : gap.starts_with('\n') ? 1 : 0;
    if (gap.find("*/", parted) != std::string_view::npos) parted = gap.size();
    Item next{&node, gap.substr(0, parted), gap.substr(parted)};
    gap = {end_of(node.text), i + 1 < tree_.items.size() ? tree_.items[i + 1].text.data() : end_of(tree_.text)};
    next.remark = take_remark(gap);
    written.append(next.spacing).append(item(next));
  }
  written += gap;
  const auto third_line_end = [&](size_t from) { return written.find("\n\n\n", from); };
  for (size_t at = third_line_end(0); at != std::string::npos; at = third_line_end(at)) written.erase(at, 1);
  return written;
}

std::string Translator::item(const Item& given) {
  return with_comments(given, given.node->kind == Node::Kind::statement ? "" : write(*given.node));
}

std::string Translator::with_comments(const Item& given, const std::string& code) {
  return fmt::format("{}{}{}{}\n", std::exchange(new_helpers_, ""), given.comment, code, given.remark);
}

std::string Translator::helper(const std::string& key, const std::function<std::string(const std::string&)>& define) {
  if (const auto known = helpers_.find(key); known != helpers_.end()) return known->second;
  std::string made = helpers_[key] = names_.fresh(prefix_ + key);
  const std::string definition = define(made);
  new_helpers_ += definition + "\n\n";
  return made;
}

std::string Translator::write(const Node& node) {
  switch (node.kind) {
    case Node::Kind::nothing: return "";
    case Node::Kind::declaration: return declaration(node);
    case Node::Kind::statement: return statement(node);
    case Node::Kind::jump: return jump(node);
    case Node::Kind::for_loop: return for_loop(node);
    case Node::Kind::selection: return selection(node);
    case Node::Kind::compound: return spliced(node);
    case Node::Kind::record: {
      const std::string members = spliced(node);
      return fmt::format("struct {} {}", names_.of(node.symbol), members.substr(members.find('{')));
    }
    default: break;
  }
  std::string written = expression(node);
  // Constructors within constructors may write their arguments over and over.
  if (written.size() > 16 * node.text.size() + (1 << 16)) throw Untranslatable(node.line, "it grows too long");
  return written;
}

Translator::Texts Translator::written_parts(const Node& node) {
  Texts parts;
  parts.reserve(node.parts.size());
  for (const Node& part : node.parts) parts.push_back(write(part));
  return parts;
}

std::string Translator::spliced(const Node& node, const Texts& parts) {
  std::string written;
  const char* from = node.text.data();
  for (size_t i = 0; i < parts.size(); ++i) {
    written.append(from, node.parts[i].text.data()).append(parts[i]);
    from = end_of(node.parts[i].text);
  }
  return written.append(from, end_of(node.text));
}

std::string Translator::joined(const Node& node, const Texts& parts) {
  if (parts.empty()) return "";
  const std::string_view opening(node.text.data(), node.parts[0].text.data());
  const size_t line_end = opening.rfind('\n');
  const bool broken = line_end != std::string_view::npos && trim(opening.substr(line_end + 1)).empty();
  std::string written(broken ? opening.substr(line_end) : "");
  for (size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) written.append(end_of(node.parts[i - 1].text), node.parts[i].text.data());
    written += parts[i];
  }
  return written;
}

std::string Translator::listed(std::string_view function, const Node& node) {
  return fmt::format("{}({})", function, joined(node, written_parts(node)));
}

std::string Translator::type_name(const Type& type) {
  return type.record != nullptr ? names_.of(type.record) : basic_type(type);
}

std::string Translator::declared(const Type& type, std::string_view variable) {
  return fmt::format("{} {}{}", type_name(type), variable, type.is_array() ? fmt::format("[{}]", type.length) : "");
}

std::string Translator::signature(const Symbol& function, std::string_view result, const Texts& more_parameters) {
  Texts parameters;
  parameters.reserve(function.parts.size() + more_parameters.size());
  for (const Symbol* parameter : function.parts) {
    parameters.push_back(fmt::format("{}{}{}", parameter->passing, parameter->passing.empty() ? "" : " ",
                                     declared(parameter->type, names_.of(parameter))));
  }
  parameters.insert(parameters.end(), more_parameters.begin(), more_parameters.end());
  return fmt::format("{} {}({})", result, names_.of(&function), fmt::join(parameters, ", "));
}

std::string Translator::indent_of(const Node& node) const {
  const std::string_view before(tree_.text.data(), node.text.data());
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

}  // namespace cellsmith::translate
