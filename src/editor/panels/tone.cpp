#include "editor/panels/tone.hpp"

#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "editor/model/labels.hpp"
#include "editor/ui/form.hpp"

namespace cellsmith::editor {

void draw_tone(const Catalog& catalog, Tone& tone) {
  const ui::Scope scope("tone");
  for (size_t i = 0; i < tone.size(); ++i) {
    const ui::Scope step_scope(std::to_string(i));
    const ui::Card card;
    const Operator& type = catalog.tone(tone[i].type);
    const ui::CardHeading heading = ui::card_heading(label_from_key(type.name), {}, type.help, false);
    ui::settings_rows(type, type.complete(tone[i].params), tone[i].params);
    ui::apply(heading.action, tone, i);
  }
  if (tone.size() >= limits::tone_steps) return;
  if (ui::button({"Add a tone step",
                  "Reshapes the value: invert it, bend it with a curve, cut it into terraces, and more.", ui::Icon::add,
                  ui::Look::quiet, ui::available().x})) {
    ImGui::OpenPopup("steps");
  }
  if (!ImGui::BeginPopup("steps")) return;
  if (const auto picked = ui::pick_from(choices_of(catalog.tones)))
    tone.push_back({catalog.tones[*picked].name, catalog.tones[*picked].complete()});
  ImGui::EndPopup();
}

}  // namespace cellsmith::editor
