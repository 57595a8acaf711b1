#include "glsl/translate/godot.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "glsl/text/lines.hpp"
#include "glsl/translate/effects.hpp"
#include "glsl/translate/godot_expressions.hpp"
#include "glsl/translate/reserved.hpp"

namespace cellsmith::translate {
namespace {

/// Hands the global variables down as parameters, and writes each function after all that it needs.
class GodotTranslator : public GodotExpressions {
 public:
  GodotTranslator(const Tree& tree, const GodotOptions& options)
      : GodotExpressions(tree, options.prefix, SymbolNames(tree, is_reserved_in_godot, options.taken)),
        entry_(options.entry),
        states_(states_of(tree, names(), options.prefix, options.file_of)) {
    for (const State& state : states_) {
      for (const Symbol* member : state.members) state_of_[member] = &state;
    }
  }

 private:
  std::string item(const Item& given) override {
    const Node& node = *given.node;
    std::string written;
    if (node.kind == Node::Kind::function) {
      if (!node.parts.empty()) waiting_.push_back(given);
    } else if (node.kind == Node::Kind::declaration && node.parts[0].symbol->is_global_variable()) {
      written = variables(given);
    } else {
      written = Translator::item(given);
    }
    // Godot has no prototypes.
    const auto is_ready = [&](const Item& function) { return can_write(*function.node->symbol); };
    for (auto next = std::ranges::find_if(waiting_, is_ready); next != waiting_.end();
         next = std::ranges::find_if(waiting_, is_ready)) {
      written += (next->node == &node ? "" : "\n") + with_comments(*next, function(*next->node));
      written_.insert(next->node->symbol);
      waiting_.erase(next);
    }
    return written;
  }

  /// A struct is written where its last member stood, with the comments of all.
  std::string variables(const Item& given) {
    std::string written;
    for (const Node& variable : given.node->parts) {
      const State& state = *state_of_.at(variable.symbol);
      first_values_.push_back(&variable);
      std::string& members = members_[&state];
      if (&variable == &given.node->parts.front()) {
        for (const std::string_view line : split_lines(given.comment))
          members += trim(line).empty() ? "" : fmt::format("  {}\n", line);
      }
      members += fmt::format("  {};{}\n", declared(variable.type, names().of(variable.symbol)), given.remark);
      if (variable.symbol != state.members.back()) continue;
      if (!state.record.empty()) written += fmt::format("\nstruct {} {{\n{}}};\n\n", state.record, members);
      written_.insert(state.members.begin(), state.members.end());
    }
    return written;
  }

  bool can_write(const Symbol& function) const {
    const auto is_written = [&](const Symbol* symbol) { return written_.contains(symbol); };
    return std::ranges::all_of(function.calls, is_written) && std::ranges::all_of(function.uses, is_written);
  }

  std::string declared_state(const State& state) {
    return state.record.empty() ? declared(state.members[0]->type, state.variable)
                                : state.record + " " + state.variable;
  }

  std::string function(const Node& node) {
    const Symbol& symbol = *node.symbol;
    const bool is_entry = symbol.name == entry_;
    Texts parameters;
    for (const State& state : states_) {
      if (!is_entry && state.is_used_by(symbol))
        parameters.push_back((state.is_changed_by(symbol) ? "inout " : "") + declared_state(state));
    }
    const std::string result =
        type_name(node.type) + (node.type.is_array() ? fmt::format("[{}]", node.type.length) : "");
    std::string body = write(node.parts[0]);
    if (is_entry) body.insert(1, opening());
    return signature(symbol, result, parameters) + " " + body;
  }

  /// The statements that declare the global variables, and give them their first values.
  std::string opening() {
    std::string lines;
    for (const State& state : states_) lines += fmt::format("\n  {};", declared_state(state));
    for (const Node* variable : first_values_) {
      if (!variable->parts.empty()) lines += fmt::format("\n  {} = {};", name(*variable), write(variable->parts[0]));
    }
    return lines;
  }

  std::string name(const Node& node) override {
    const auto state = state_of_.find(node.symbol);
    const bool is_member = state != state_of_.end() && !state->second->record.empty();
    return (is_member ? state->second->variable + "." : "") + names().of(node.symbol);
  }

  /// The states come last, since the other arguments may change them.
  std::string call(const Node& node) override {
    const Symbol& function = *node.symbol;
    for (size_t i = 0; i < node.parts.size(); ++i) {
      if (function.parts[i]->passing.empty()) continue;
      const Node& argument = node.parts[i];
      if (function.changes.contains(variable_under(argument)))
        throw Untranslatable(node.line,
                             "a function cannot change a global variable that it also has as an \"out\" argument");
      if (argument.kind == Node::Kind::index && !argument.parts[0].type.is_array())
        throw Untranslatable(node.line, "an \"out\" argument cannot index a vector or a matrix; copy it to a variable");
    }
    std::string arguments = joined(node, written_parts(node));
    for (const State& state : states_) {
      if (state.is_used_by(function)) arguments += (arguments.empty() ? "" : ", ") + state.variable;
    }
    return fmt::format("{}({})", names().of(&function), arguments);
  }

  std::string entry_;
  std::vector<State> states_;
  std::map<const Symbol*, const State*> state_of_;
  std::map<const State*, std::string> members_;  ///< The lines of each struct so far.
  std::vector<const Node*> first_values_;
  std::vector<Item> waiting_;
  std::set<const Symbol*> written_;
};

}  // namespace

std::string as_godot(const Tree& tree, const GodotOptions& options) {
  refuse_oblong_matrices(tree);
  return GodotTranslator(tree, options).text();
}

}  // namespace cellsmith::translate
