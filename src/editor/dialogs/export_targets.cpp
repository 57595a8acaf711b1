#include "editor/dialogs/export_targets.hpp"

#include <algorithm>
#include <utility>

#include "base/disk.hpp"
#include "base/words.hpp"
#include "cellsmith/base/error.hpp"
#include "editor/model/export_images.hpp"
#include "editor/model/labels.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/menus.hpp"
#include "export/engine_files.hpp"

namespace cellsmith::editor {
namespace {

class TargetNaming : public Dialog {
 public:
  using Save = std::function<void(const std::string&)>;

  TargetNaming(OwnTargets saved, std::string name, Save save)
      : Dialog("Save as a target", {480, 0}),
        saved_(std::move(saved)),
        name_(std::move(name)),
        save_(std::move(save)) {}

 private:
  void draw(DialogStack& dialogs) override {
    ui::paragraph("It keeps the files with their names, channels and formats, for any document and for --target.");
    ui::space(4);
    constexpr const char* help = "What the target is listed as.";
    const float width = ui::row_label("Name", help);
    if (std::exchange(opening_, false)) ui::focus_next_input();
    if (ui::text_input("target name", help, name_, width)) fault_.clear();
    ui::space(6);
    if (!confirmed({.verb = "Save", .help = "Saves the target.", .note = fault_, .fault = true}) &&
        !ui::enter_pressed())
      return;
    try {
      const auto finish = [this] { close([save = save_, name = name_] { save(name); }); };
      if (!is_there(saved_.file_of(name_))) return finish();
      dialogs.ask_to_overwrite("You have a target called " + in_quotes(name_) + " already.", finish);
    } catch (const Error& error) {
      fault_ = as_sentence(error.what());
      opening_ = true;
    }
  }

  OwnTargets saved_;
  std::string name_;
  Save save_;
  std::string fault_;
  bool opening_ = true;
};

std::string target_help(Target target, const Document& document) {
  if (document.domain != Domain::volume || target == Target::maps) return facts_of(target).help;
  return target == Target::godot ? "Each map, with the settings that import its sheet as a Texture3D."
                                 : "Each map. The numbers that import its sheet are shown below.";
}

}  // namespace

void TargetRows::read_own() {
  own_.clear();
  for (const std::string& name : saved_.names()) {
    try {
      const ExportSetup target = load_target(saved_.file_of(name));
      own_.push_back({{name, target_summary(target)}, target});
    } catch (const Error& error) {
      own_.push_back({{name, error.what()}});
    }
  }
}

int TargetRows::followed_by(const ExportSetup& setup) const {
  int found = -1;
  for (int i = 0; i < std::ssize(own_); ++i) {
    const Own& own = own_[i];
    const bool picked = lowercase(own.choice.name) == lowercase(picked_);
    // One that cannot be read shows once it is picked, so that it can be deleted.
    if ((own.target ? follows_target(setup, *own.target) : picked) && (found < 0 || picked)) found = i;
  }
  return found;
}

void TargetRows::draw(ExportSetup& setup, const Document& document, DialogStack& dialogs) {
  std::vector<Target> targets;
  std::vector<Choice> choices;
  for (const Target target : all_targets) {
    if (!accepts(target, document.domain, setup.layout)) continue;
    targets.push_back(target);
    choices.push_back({facts_of(target).label, target_help(target, document)});
  }
  {
    const ui::Scope scope("Target");
    auto chosen = static_cast<int>(std::ranges::find(targets, setup.target) - targets.begin());
    const float width = ui::row_label("Target", "What will read the files. Each has a list of its own.");
    if (ui::segments(choices, chosen, width)) {
      left_[targets_differ(document.domain) ? setup.target : targets.at(chosen)] = setup.images;
      choose_target(setup, targets.at(chosen), document);
      if (left_.contains(setup.target)) setup.images = left_[setup.target];
    }
  }
  draw_own(setup, followed_by(setup), dialogs);
}

void TargetRows::draw_own(ExportSetup& setup, int shown, DialogStack& dialogs) {
  constexpr const char* help = "Files, names and formats that you have saved.";
  const ui::Button save{"Save…", "Saves these files, names and formats as a target of your own."};
  const float width =
      ui::row_label("Your targets", help) - ui::button_width(save) - ImGui::GetFrameHeight() - 2 * ui::px(4);
  std::vector<Choice> choices(own_.size());
  std::ranges::transform(own_, choices.begin(), &Own::choice);
  const Choice current = shown >= 0 ? choices[shown] : Choice{own_.empty() ? "None saved yet" : "Choose…"};
  ImGui::BeginDisabled(own_.empty());
  const auto list = [&] { return std::vector<ui::ChoiceGroup>{{"", choices}}; };
  if (const std::optional<ui::Picked> picked = ui::dropdown("own targets", help, current, width, list)) {
    const Own& own = own_.at(picked->index);
    picked_ = own.choice.name;
    if (own.target) {
      adopt_target(setup, *own.target);
    } else {
      dialogs.tell("That target cannot be read", own.choice.help);
    }
  }
  ImGui::EndDisabled();

  ImGui::SameLine(0, ui::px(4));
  if (ui::button(save)) {
    dialogs.open(std::make_unique<TargetNaming>(saved_, picked_, [this, setup](const std::string& name) {
      saved_.save(name, setup);
      picked_ = trim(name);
      read_own();
    }));
  }
  ImGui::SameLine(0, ui::px(4));
  ImGui::BeginDisabled(shown < 0);
  if (ui::icon_button("delete target", ui::Icon::trash, "Deletes this target of yours."))
    ask_to_delete(current.name, dialogs);
  ImGui::EndDisabled();
}

void TargetRows::ask_to_delete(const std::string& name, DialogStack& dialogs) {
  const auto remove = [this, name] {
    saved_.remove(name);
    picked_.clear();
    read_own();
  };
  dialogs.ask("Delete the target?",
              in_quotes(name) + " will be gone. Documents that were exported by it keep their copies.",
              {{"Delete", remove}, {"Cancel", {}}});
}

}  // namespace cellsmith::editor
