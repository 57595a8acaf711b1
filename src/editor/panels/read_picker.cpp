#include "editor/panels/read_picker.hpp"

#include "document/domains.hpp"
#include "document/reads.hpp"
#include "editor/model/labels.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/menus.hpp"

namespace cellsmith::editor {

std::optional<Read> draw_read_picker(const Parameter& parameter, Read current, std::string_view layer_title,
                                     const std::function<bool(Read)>& offered) {
  const auto list = [&] {
    std::vector<ui::ChoiceGroup> groups{{std::string(layer_title)}, {"Shape so far"}, {"Maps so far"}};
    for (const Choice& choice : parameter.choices) {
      const Read read = read_named(choice.name);
      if (!belongs(read, ui::rows_domain())) continue;
      const size_t group = reads_layer(read) ? 0 : surveys(read) || read == Read::height ? 1 : 2;
      if (group > 0 || read == current || offered(read)) groups[group].choices.push_back(choice);
    }
    if (groups.front().choices.empty()) groups.erase(groups.begin());
    return groups;
  };
  const ui::Row row = ui::setting_row(parameter, std::string(name_of(current)), [&](const Value& value) {
    const Read read = read_named(std::get<std::string>(value));
    return belongs(read, ui::rows_domain()) && (!reads_layer(read) || offered(read));
  });
  const Choice& shown = parameter.choices.at(parameter.choice_index(name_of(current)));
  if (const auto picked = ui::dropdown(parameter.key, parameter.help, shown, row.width, list))
    return read_named(picked->name);
  return row.reset ? std::optional(read_named(std::get<std::string>(*row.reset))) : std::nullopt;
}

}  // namespace cellsmith::editor
