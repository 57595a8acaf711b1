#include "editor/dialogs/own_browser.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/disk.hpp"
#include "base/folders.hpp"
#include "base/paths.hpp"
#include "base/words.hpp"
#include "editor/dialogs/dialog_stack.hpp"
#include "editor/ui/menus.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;
namespace {

/// The caret stays in the name input. Up and Down walk the list from there, and Enter opens what is named.
class OwnBrowser : public Dialog {
 public:
  OwnBrowser(BrowseRequest request, PathChosen chosen)
      : Dialog(request.wording().title, {680, 520}), request_(std::move(request)), chosen_(std::move(chosen)) {
    enter(request_.starting_folder());
  }

  bool take_dropped(const fs::path& file) override {
    if (!request_.takes_dropped(file)) return false;
    dropped_ = file;
    return true;
  }

 private:
  struct Entry {
    bool file;
    std::string sort_key;
    std::string name;
  };

  void enter(const fs::path& folder) {
    folder_ = normal_path(folder);
    if (!folder_.has_filename()) folder_ = folder_.parent_path();
    entries_.clear();
    std::error_code error;
    for (const fs::path& entry : entries_of(folder_, error)) {
      const std::string name = entry.filename().string();
      const bool file = !is_folder(entry);
      if (!name.starts_with('.') && (!file || request_.lists(name))) entries_.push_back({file, lowercase(name), name});
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::tie(entry.file, entry.sort_key); });
    if (folder_ != folder_.root_path()) entries_.insert(entries_.begin(), {false, "", ".."});
    problem_ = error ? "This folder cannot be read: " + error.message() : "";
    selected_ = -1;
    refocus_ = true;
  }

  fs::path named_path() const {
    const fs::path named = expand_home(name_);
    return named.has_root_path() ? full_path(named) : path_from(folder_, named);
  }

  /// Enters the folder that is named, or else chooses what is. `choose` takes a folder itself.
  void submit(DialogStack& dialogs, bool choose) {
    fs::path path = named_path();
    refocus_ = true;
    const bool wants_folder = request_.purpose == Browse::folder;
    if (is_folder(path) && !(wants_folder && (choose || trim(name_).empty()))) {
      name_ = request_.name;
      return enter(path);
    }
    path = request_.completed(path);
    problem_ = request_.objection_to(path);
    if (!problem_.empty()) return;
    const auto finish = [this, path] { close([chosen = chosen_, path] { chosen(path); }); };
    if (!request_.would_overwrite(path)) return finish();
    dialogs.ask_to_overwrite(path.string() + " exists already.", finish);
  }

  void make_folder() {
    const fs::path path = named_path();
    if (trim(name_).empty() || request_.lists(path)) {
      problem_ = "Type the new folder's name first.";
    } else if (const std::error_code error = create_folders(path)) {
      problem_ = "That folder cannot be made: " + error.message();
    } else {
      name_ = request_.name;
      enter(path);
    }
    refocus_ = true;
  }

  void draw_list(DialogStack& dialogs) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ui::color::well);
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, ui::px(6));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui::px(6, 6));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ui::begin_padded_child("files", {0, -2 * ImGui::GetFrameHeight() - ui::px(14)});
    bool opened = false;
    for (int i = 0; i < std::ssize(entries_); ++i) {
      const Entry& entry = entries_[i];
      ImGui::PushID(i);
      ImGui::InvisibleButton("entry", {ui::available().x, ImGui::GetFrameHeight()});
      ImGui::PopID();
      if (i == selected_ && std::exchange(reveal_, false)) ImGui::SetScrollHereY();
      if (ImGui::IsItemVisible()) draw_entry(entry, i == selected_);
      if (ImGui::IsItemDeactivated()) refocus_ = true;
      if (!ImGui::IsItemClicked()) continue;
      opened = selected_ == i && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
      selected_ = i;
      name_ = entry.name;
    }
    ImGui::EndChild();
    ImGui::PopStyleVar(3);
    ImGui::PopStyleColor();
    if (opened) submit(dialogs, false);
  }

  static void draw_entry(const Entry& entry, bool selected) {
    ui::landmark("files/" + entry.name);
    if (selected || ImGui::IsItemHovered()) ui::draw_ground(selected ? ui::color::hover : ui::color::card);
    const glm::vec2 icon(ui::item_min().x + ui::px(14), (ui::item_min().y + ui::item_max().y) / 2);
    ui::draw_icon(entry.file ? ui::Icon::file : ui::Icon::folder, icon,
                  entry.file ? ui::color::label : ui::color::accent);
    ui::draw_text(entry.name, ui::item_min() + ui::px(30, 0), ui::item_max(), ui::color::text);
  }

  static int walk_list(ImGuiInputTextCallbackData* typing) {
    auto& self = *static_cast<OwnBrowser*>(typing->UserData);
    if (self.entries_.empty()) return 0;
    self.selected_ = std::clamp(self.selected_ + (typing->EventKey == ImGuiKey_UpArrow ? -1 : 1), 0,
                                static_cast<int>(self.entries_.size()) - 1);
    self.reveal_ = true;
    typing->DeleteChars(0, typing->BufTextLen);
    typing->InsertChars(0, self.entries_[self.selected_].name.c_str());
    typing->SelectAll();
    return 0;
  }

  /// No folder lies above a drive's root, so going up never leads to another.
  void draw_drives() {
    const std::vector<fs::path> roots = drive_roots();
    if (roots.empty()) return;
    const auto list = [&] {
      std::vector<ui::ChoiceGroup> groups(1);
      for (const fs::path& root : roots) groups.front().choices.push_back({root.root_name().string(), ""});
      return groups;
    };
    const std::string drive = folder_.root_name().string();
    const Choice current{drive.ends_with(':') ? drive : "Drive", ""};
    if (const auto picked = ui::dropdown("drive", "Goes to another drive.", current, ui::px(72), list))
      enter(picked->name + "/");
    ImGui::SameLine();
  }

  void draw(DialogStack& dialogs) override {
    if (ui::icon_button("parent", ui::Icon::up, "Goes to the folder that holds this one."))
      enter(folder_.parent_path());
    ImGui::SameLine();
    if (ui::button({"Home", "Goes to your home folder."})) enter(home_folder());
    ImGui::SameLine();
    draw_drives();
    ImGui::Dummy({ui::available().x, ImGui::GetFrameHeight()});
    ui::draw_text(folder_.string(), ui::item_min() + ui::px(4, 0), ui::item_max(), ui::color::label);
    draw_list(dialogs);

    ui::space(0);
    if (std::exchange(refocus_, false)) ui::focus_next_input();
    ImGui::SetNextItemWidth(-1);
    ui::text_stop("name");
    constexpr ImGuiInputTextFlags flags =
        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackHistory | ImGuiInputTextFlags_AutoSelectAll;
    const bool entered = ImGui::InputTextWithHint("##name", "Type a name or a path, or use Up, Down and Enter", &name_,
                                                  flags, walk_list, this);
    ui::context().fonts.require(name_);
    ui::landmark("name");
    if (!dropped_.empty()) {
      name_ = std::exchange(dropped_, {}).string();
      submit(dialogs, true);
    }
    if (entered) submit(dialogs, false);
    if (ui::key_pressed(ImGuiKey_Escape)) close();

    if (!request_.reads()) {
      if (ui::button({"New folder", "Makes a folder with the name typed above."})) make_folder();
      ImGui::SameLine();
    }
    const BrowseRequest::Wording words = request_.wording();
    if (confirmed({.verb = words.verb, .help = words.help, .note = problem_, .fault = true}) ||
        (ui::enter_pressed() && ImGui::GetIO().KeyCtrl))
      submit(dialogs, true);
  }

  BrowseRequest request_;
  PathChosen chosen_;
  std::string name_ = request_.name;
  fs::path dropped_;
  fs::path folder_;
  std::vector<Entry> entries_;
  std::string problem_;
  int selected_ = -1;
  bool refocus_ = true;
  bool reveal_ = false;
};

}  // namespace

std::unique_ptr<Dialog> own_browser(BrowseRequest request, PathChosen chosen) {
  return std::make_unique<OwnBrowser>(std::move(request), std::move(chosen));
}

}  // namespace cellsmith::editor
