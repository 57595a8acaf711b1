#include "document/settings_reference.hpp"

#include <fmt/ranges.h>

#include "cellsmith/document/fields.hpp"
#include "document/domains.hpp"
#include "document/export_fields.hpp"
#include "document/json_tree.hpp"

namespace cellsmith {
namespace {

std::string accepted(const Parameter& parameter) {
  if (!parameter.choices.empty()) return "a choice";
  if (std::holds_alternative<bool>(parameter.initial)) return "true or false";
  if (parameter.form == Form::layer) return "a layer's name";
  if (parameter.form == Form::image) return "an image's path";
  if (std::holds_alternative<std::string>(parameter.initial)) return "text";
  const bool whole =
      std::holds_alternative<int>(parameter.initial) || std::holds_alternative<glm::ivec2>(parameter.initial);
  return fmt::format("{} to {}{}", parameter.range.low, parameter.range.high, whole ? ", whole" : "");
}

std::string table(const std::vector<Parameter>& parameters) {
  if (parameters.empty()) return "";
  std::string text = "\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n";
  for (const Parameter& parameter : parameters) {
    std::string meaning = parameter.help;
    const Condition& applies = parameter.applies;
    if (!applies.key.empty())
      meaning += fmt::format(" Only when `{}` is `{}`.", applies.key, fmt::join(applies.choices, "` or `"));
    std::vector<std::string> domains(parameter.domains.size());
    std::ranges::transform(parameter.domains, domains.begin(), [](Domain domain) { return name_of(domain); });
    if (!domains.empty()) meaning += fmt::format(" Only for a {}.", fmt::join(domains, " or a "));
    for (const Choice& choice : parameter.choices) meaning += fmt::format("<br>`{}`: {}", choice.name, choice.help);
    text += fmt::format("| `{}` | `{}` | {} | {} |\n", parameter.key, tree_from_value(parameter.initial).dump(),
                        accepted(parameter), meaning);
  }
  return text;
}

template <class Owner>
std::string part(std::string_view title) {
  std::vector<Parameter> parameters;
  for (const Field<Owner>& field : fields<Owner>()) parameters.push_back(field.parameter);
  return fmt::format("\n### {}\n{}", title, table(parameters));
}

std::string entries(const std::vector<Operator>& operators) {
  std::string text;
  for (const Operator& entry : operators)
    text += fmt::format("\n### `{}`\n\n{}{}\n{}", entry.name, entry.help,
                        entry.solid ? " It also fills volumes and spheres." : "", table(entry.parameters));
  return text;
}

}  // namespace

std::string settings_reference(const Catalog& catalog) {
  return "# Settings\n\n`cellsmith list settings` writes this page from the descriptors that the program itself uses.\n"
         "[Documents](documents.md) shows how the parts fit together.\n\n## The parts of a document\n" +
         part<Document>("Document") + part<Material>("`material`") + part<Layer>("Layer") + part<Group>("Group") +
         part<Noise>("Layer and `warp` alike") + part<Fractal>("`fractal`") + part<Warp>("`warp`") +
         part<Motion>("`motion`") + part<Mask>("`mask`") + part<Write>("Write") + part<Gradient>("`gradient`") +
         part<ExportSetup>("`export`") + "\n## Sources\n\nTheir keys go in `params`.\n" + entries(catalog.sources) +
         "\n## Filters\n" + entries(catalog.filters) + "\n## Tone steps\n" + entries(catalog.tones);
}

}  // namespace cellsmith
