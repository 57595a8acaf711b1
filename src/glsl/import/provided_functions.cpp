#include "glsl/import/provided_functions.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/embedded.hpp"
#include "glsl/import/built_in_names.hpp"

namespace cellsmith {
namespace {

const std::vector<ProvidedFunction>& all_provided() {
  static const std::vector<ProvidedFunction> all = [] {
    const Syntax syntax(std::string(embedded_file("shaders/passes/other_versions.glsl")));
    std::vector<ProvidedFunction> functions;
    for (const Function& function : syntax.functions)
      functions.push_back({std::string(function.name->text), parameter_types(function), one_line(function.code)});
    return functions;
  }();
  return all;
}

}  // namespace

bool is_provided(std::string_view function) {
  return !function.starts_with("cellsmith_") &&
         std::ranges::count(all_provided(), function, &ProvidedFunction::name) > 0;
}

std::vector<ProvidedFunction> provided_functions(const Names& called) {
  std::vector<ProvidedFunction> needed;
  std::for_each(all_provided().rbegin(), all_provided().rend(), [&](const ProvidedFunction& function) {
    const auto calls = [&](const ProvidedFunction& other) {
      return other.text.find(function.name) != std::string::npos;
    };
    if (is_provided(function.name) ? called.contains(function.name) : std::ranges::any_of(needed, calls))
      needed.insert(needed.begin(), function);
  });
  return needed;
}

std::vector<ProvidedFunction> forwarding_functions(std::string_view function, const std::string& alias, bool oldest,
                                                   bool negated) {
  std::vector<ProvidedFunction> functions;
  for (const Signature& signature : signatures_of(function, oldest)) {
    ProvidedFunction& added = functions.emplace_back(ProvidedFunction{std::string(function)});
    std::vector<std::string> declared;
    std::vector<char> names;
    for (const std::string& type : signature.parameters) {
      names.push_back(static_cast<char>('a' + names.size()));
      declared.push_back(type + ' ' + names.back());
      added.parameters.push_back(type.substr(type.rfind(' ') + 1));
    }
    added.text = fmt::format("{} {}({}) {{ return {}{}({}); }}", signature.result, alias, fmt::join(declared, ", "),
                             negated ? "-" : "", function, fmt::join(names, ", "));
  }
  return functions;
}

std::vector<std::string> parameter_types(const Function& function) {
  std::vector<std::string> types;
  types.reserve(function.parameters.size());
  for (const Variables& parameter : function.parameters)
    types.push_back(
        fmt::format("{}{}", usual_type_name(parameter.type), parameter.each[0].lengths.empty() ? "" : "[]"));
  return types;
}

}  // namespace cellsmith
