#include <fmt/format.h>

#include "base/platform.hpp"
#include "base/words.hpp"
#include "cellsmith/base/error.hpp"
#include "editor/actions.hpp"
#include "editor/dialogs/dialogs.hpp"
#include "editor/dialogs/export_rows.hpp"
#include "editor/ui/form.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;
namespace {

/// The names of the first few files, and a count of the rest.
std::string name_files(const std::vector<fs::path>& files, size_t most, std::string_view separator) {
  std::string text;
  for (size_t i = 0; i < std::min(files.size(), most); ++i)
    text += fmt::format("{}{}", i == 0 ? "" : separator, files[i].filename().string());
  return files.size() > most ? fmt::format("{}{}and {} more", text, separator, files.size() - most) : text;
}

void draw_divider() {
  ui::space(1);
  ui::canvas().AddRectFilled(ui::cursor(), ui::cursor() + glm::vec2(ui::available().x, 1), ui::color::field);
  ui::space(2);
}

class ExportDialog : public Dialog {
 public:
  explicit ExportDialog(const App& app)
      : Dialog("Export", {580, 0}),
        settings_(app.preferences.exporting),
        name_(app.export_name.empty() ? file_name_from(app.work.title()) : app.export_name) {
    std::error_code ignored;
    if (settings_.folder.empty())
      settings_.folder = (app.work.file().empty() ? fs::current_path(ignored) : app.work.file().parent_path()).string();
    if (!app.export_name.empty()) return;
    // What is remembered belongs to another material, which may not have glowed, shone or moved.
    settings_.extent = {};
    for (const Map map : {Map::metallic, Map::emission, Map::opacity}) {
      settings_.maps.erase(map);
      if (uses_map(app.work.document, map)) settings_.maps.insert(map);
    }
  }

 private:
  static constexpr size_t most_named = 10;

  /// What some settings come to. A batch of thousands of files is too slow to plan on every frame.
  struct Forecast {
    ExportSettings settings;
    std::string name;
    std::vector<fs::path> files;
    std::string fault;
  };

  void draw(App& app) override {
    const bool was_typing = ImGui::GetIO().WantTextInput;
    draw_target_row(settings_);
    draw_destination(app);
    draw_divider();
    draw_map_rows(settings_, app.work.document);
    draw_size_rows(settings_, app.work.document);
    draw_format_rows(settings_);
    draw_divider();
    draw_series_rows(settings_.extent);
    ui::space(6);

    update_forecast(app.work.document);
    const bool ready = forecast_.fault.empty();
    const bool pressed = draw_footer({.verb = "Export",
                                      .help = "Writes the files. F5 writes them again later.",
                                      .note = ready ? name_files(forecast_.files, 1, " ") : forecast_.fault,
                                      .note_help = name_files(forecast_.files, most_named, "\n"),
                                      .fault = !ready,
                                      .ready = ready});
    if (ready && (pressed || (ui::enter_pressed() && !was_typing))) confirm(app);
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

  void update_forecast(const Document& document) {
    if (forecast_.settings == settings_ && forecast_.name == name_) return;
    forecast_ = {settings_, name_};
    try {
      forecast_.files = plan_export(document, settings_, name_).outputs.paths();
    } catch (const Error& error) {
      forecast_.fault = label_from_key(error.what()) + ".";
    }
  }

  void confirm(App& app) {
    const auto start = [&app, settings = settings_, name = name_] {
      app.preferences.exporting = settings;
      start_export(app, name);
    };
    std::vector<fs::path> existing = forecast_.files;
    std::error_code ignored;
    std::erase_if(existing, [&](const fs::path& file) { return !fs::exists(file, ignored); });
    if (existing.empty()) return close(start);
    app.dialogs.push_back(
        question_dialog("Replace the files?",
                        "These exist already in " + settings_.folder + ":\n\n" + name_files(existing, most_named, "\n"),
                        {{"Replace", [this, start] { close(start); }}, {"Cancel", {}}}));
  }

  ExportSettings settings_;
  std::string name_;
  Forecast forecast_;
};

}  // namespace

std::unique_ptr<Dialog> export_dialog(const App& app) { return std::make_unique<ExportDialog>(app); }

}  // namespace cellsmith::editor
