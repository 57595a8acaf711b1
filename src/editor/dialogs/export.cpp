#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "editor/actions.hpp"
#include "editor/dialogs/dialogs.hpp"
#include "editor/ui/form.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;
namespace {

/// A list of numbers in which 0 stands for the document's own.
void number_list(const char* label, const char* help, int& value, const std::vector<int>& offered,
                 const std::function<std::string(int)>& describe) {
  std::vector<Choice> choices;
  choices.reserve(offered.size());
  for (const int number : offered)
    choices.push_back({describe(number) + (number == 0 ? "  (the document's)" : ""), ""});
  auto chosen = static_cast<int>(std::ranges::find(offered, value) - offered.begin());
  if (ui::dropdown(label, help, choices, chosen, ui::row_label(label, help))) value = offered[chosen];
}

void either(const char* label, const char* help, bool& second, const std::array<Choice, 2>& choices) {
  const ui::Scope scope(label);
  int chosen = second ? 1 : 0;
  ui::segments(choices, chosen, ui::row_label(label, help));
  second = chosen == 1;
}

class ExportDialog : public Dialog {
 public:
  explicit ExportDialog(const App& app)
      : Dialog("Export maps", {560, 0}),
        settings_(app.preferences.exporting),
        name_(app.export_name.empty() ? file_name_from(app.work.title()) : app.export_name) {
    std::error_code ignored;
    if (settings_.folder.empty())
      settings_.folder = (app.work.file().empty() ? fs::current_path(ignored) : app.work.file().parent_path()).string();
    // The remembered maps belong to another material, which may not have glowed or shone.
    for (const Map map : {Map::metallic, Map::emission, Map::opacity}) {
      if (!app.export_name.empty()) break;
      settings_.maps.erase(map);
      if (uses_map(app.work.document, map)) settings_.maps.insert(map);
    }
  }

 private:
  void draw(App& app) override {
    const bool was_typing = ImGui::GetIO().WantTextInput;
    draw_destination(app);
    draw_quality(app.work.document);
    draw_maps(app.work.document);

    const ExportPlan plan = plan_export(app.work.document, settings_, name_);
    const bool ready = !plan.outputs.empty() && !trim(settings_.folder).empty();
    ui::space(10);
    const float width = ui::px(96);
    ImGui::Dummy({ui::available().x - 2 * (width + ImGui::GetStyle().ItemSpacing.x), ImGui::GetFrameHeight()});
    std::string summary = "Choose a folder and at least one map.";
    if (ready) summary = plan.outputs.front().path.filename().string();
    if (ready && plan.outputs.size() > 1) summary += fmt::format(" and {} more", plan.outputs.size() - 1);
    ui::draw_text(summary, ui::item_min(), ui::item_max(), ui::color::faint);
    ImGui::SameLine();
    if (ui::button({.label = "Cancel", .width = width})) close();
    ImGui::SameLine();
    ImGui::BeginDisabled(!ready);
    const bool pressed = ui::button(
        {"Export", "Writes the maps. F5 writes them again later.", ui::Icon::none, ui::Look::primary, width});
    ImGui::EndDisabled();
    if (ready && (pressed || (ui::enter_pressed() && !was_typing))) confirm(app, plan);
  }

  void draw_destination(App& app) {
    constexpr const char* folder_help = "Where the files go. It is made if it does not exist.";
    const float width = ui::row_label("Folder", folder_help);
    if (ui::text_field("folder", folder_help, settings_.folder, width - ImGui::GetFrameHeight() - ui::px(4)))
      settings_.folder = expand_home(settings_.folder).string();
    ImGui::SameLine(0, ui::px(4));
    if (ui::icon_button("browse", ui::Icon::folder, "Browses for a folder.")) {
      app.dialogs.push_back(file_browser(Browse::folder, settings_.folder, "",
                                         [this](const fs::path& folder) { settings_.folder = folder.string(); }));
    }
    constexpr const char* name_help = "The start of each file's name.";
    ui::text_field("name", name_help, name_, ui::row_label("Name", name_help));
  }

  void draw_quality(const Document& document) {
    number_list("Size", "In pixels. The document's proportions are kept.", settings_.width,
                {0, 256, 512, 1024, 2048, 4096, 8192, limits::image_side}, [&](int width) {
                  const glm::ivec2 size = plan_export(document, {.width = width}, "").document.size;
                  return fmt::format("{} × {}", size.x, size.y);
                });
    number_list("Samples", "For each pixel. More smooths hard edges, and takes as many times as long.",
                settings_.samples, {0, 1, 4, 9, 16},
                [&](int samples) { return std::to_string(samples == 0 ? document.samples : samples); });
    const std::array<Choice, 2> depths{{{"8 bits", "256 levels."}, {"16 bits", "65,536 levels."}}};
    if (settings_.maps.contains(Map::height))
      either("Height", "An 8-bit height shows steps when it displaces a surface.", settings_.deep_height, depths);
    either("Other maps", "Bits for each channel.", settings_.deep_others, depths);
    if (settings_.maps.contains(Map::normal)) {
      either("Normals", "Which way green points.", settings_.directx,
             {{{"OpenGL", "Green up: Godot, Unity, Blender and glTF."}, {"DirectX", "Green down: Unreal."}}});
    }
  }

  void draw_maps(const Document& document) {
    const float half = ui::row_label("Maps", "Each is one PNG file.") / 2;
    const float left = ui::cursor().x;
    int count = 0;
    for (const Map map : all_maps) {
      if (count % 2 == 1) ImGui::SameLine();
      ImGui::SetCursorScreenPos({left + static_cast<float>(count++ % 2) * half, ui::cursor().y});
      const bool used = uses_map(document, map);
      bool wanted = settings_.maps.erase(map) > 0;
      ui::checkbox(name_of(map), used ? "Writes this map." : "No layer writes this map, so it would be flat.", wanted);
      if (wanted) settings_.maps.insert(map);
      ImGui::SameLine();
      ImGui::AlignTextToFramePadding();
      ui::text(map_label(map), used ? ui::color::text : ui::color::faint);
    }
  }

  void confirm(App& app, const ExportPlan& plan) {
    const auto start = [&app, settings = settings_, name = name_] {
      app.preferences.exporting = settings;
      start_export(app, name);
    };
    std::string existing;
    for (const Output& output : plan.outputs) {
      std::error_code ignored;
      if (fs::exists(output.path, ignored)) existing += "\n" + output.path.filename().string();
    }
    if (existing.empty()) return close(start);
    app.dialogs.push_back(question_dialog("Replace the files?",
                                          "These exist already in " + settings_.folder + ":\n" + existing,
                                          {{"Replace", [this, start] { close(start); }}, {"Cancel", {}}}));
  }

  ExportSettings settings_;
  std::string name_;
};

}  // namespace

std::unique_ptr<Dialog> export_dialog(const App& app) { return std::make_unique<ExportDialog>(app); }

}  // namespace cellsmith::editor
