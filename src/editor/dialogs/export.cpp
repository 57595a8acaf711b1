#include "editor/dialogs/export.hpp"

#include "base/disk.hpp"
#include "base/folders.hpp"
#include "cellsmith/base/error.hpp"
#include "editor/dialogs/dialog_stack.hpp"
#include "editor/dialogs/export_files.hpp"
#include "editor/dialogs/export_rows.hpp"
#include "editor/dialogs/export_targets.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/model/export_images.hpp"
#include "editor/model/export_memory.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/missing_files.hpp"
#include "editor/ui/form.hpp"
#include "export/engine_files.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;
namespace {

void draw_divider() {
  ui::space(1);
  ui::canvas().AddRectFilled(ui::cursor(), ui::cursor() + glm::vec2(ui::available().x, 1), ui::color::control);
  ui::space(2);
}

class ExportDialog : public Dialog {
 public:
  using Start = std::function<void(const ExportSetup&)>;

  ExportDialog(Rendering& rendering, ExportSubject subject, Start start)
      : Dialog("Export", {1130, 0}),
        rendering_(rendering),
        subject_(std::move(subject)),
        setup_(suited_to(subject_.document, subject_.draft)),
        start_(std::move(start)),
        preview_(rendering.workers(), drawable(subject_.document, rendering.catalog()), subject_.moment) {}

 private:
  static constexpr size_t most_named = 10;

  /// What a setup comes to. A batch of thousands of files is too slow to plan on every frame.
  struct Forecast {
    std::optional<ExportSetup> setup;
    std::vector<fs::path> files;
    std::string fault;
    std::string layout;
    std::optional<std::string> warning;
  };

  void draw(DialogStack& dialogs) override {
    const bool enter_is_free = !ImGui::GetIO().WantTextInput && GImGui->OpenPopupStack.Size <= 1;
    preview_.aim(export_size(subject_.document, setup_), export_normal(setup_), is_cube(setup_.layout));
    draw_columns(dialogs);
    ui::space(6);

    update_forecast();
    const bool ready = forecast_.fault.empty();
    const bool pressed = confirmed({.verb = "Export",
                                    .help = "Writes the files. The document remembers how, and F5 writes them again.",
                                    .note = ready ? summary() : forecast_.fault,
                                    .note_help = name_files(forecast_.files, most_named, "\n"),
                                    .fault = !ready,
                                    .ready = ready});
    if (ready && (pressed || (ui::enter_pressed() && enter_is_free))) dialogs.attempt([&] { confirm(dialogs); });
  }

  void draw_columns(DialogStack& dialogs) {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, ui::px(12, 0));
    const bool begun = ImGui::BeginTable("columns", 3, ImGuiTableFlags_NoClip | ImGuiTableFlags_NoSavedSettings);
    ImGui::PopStyleVar();
    if (!begun) return;
    for (const float share : {464.0F, 299.0F, 279.0F})
      ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthStretch, share);
    ImGui::TableNextColumn();
    draw_settings(dialogs);
    ImGui::TableNextColumn();
    files_.draw_list(setup_);
    ImGui::TableNextColumn();
    files_.draw_chosen(setup_);
    ImGui::EndTable();
  }

  void draw_settings(DialogStack& dialogs) {
    targets_.draw(setup_, subject_.document, dialogs);
    draw_divider();
    draw_destination(dialogs);
    draw_divider();
    draw_size_rows(setup_, subject_.document);
    draw_layout_rows(setup_, subject_.document, forecast_.layout);
    draw_format_rows(setup_, subject_.document, rendering_.catalog());
    draw_divider();
    draw_series_rows(setup_, subject_.document, rendering_.catalog());
  }

  void draw_destination(DialogStack& dialogs) {
    constexpr const char* folder_help = "Where the files go. It is made if it does not exist.";
    std::string& folder = setup_.folder;
    const float width = ui::row_label("Folder", folder_help);
    if (ui::text_input("folder", folder_help, folder, width - ImGui::GetFrameHeight() - ui::px(4)))
      folder = expand_home(folder).string();
    ImGui::SameLine(0, ui::px(4));
    if (ui::icon_button("browse", ui::Icon::folder, "Browses for a folder.")) {
      dialogs.open(file_browser({Browse::folder, is_foreign() ? subject_.file.parent_path() : fs::path(folder)},
                                [&folder](const fs::path& path) { folder = path.string(); }));
    }
    if (is_foreign()) ui::row_note("foreign", "The document chose this folder. Check it first.", folder);
    constexpr const char* name_help = "What {name} stands for in each file's name.";
    ui::text_input("name", name_help, setup_.name, ui::row_label("Name", name_help));
  }

  bool is_foreign() const { return subject_.foreign_folder && setup_.folder == subject_.setup.folder; }

  std::string summary() const {
    if (forecast_.warning) return as_sentence(*forecast_.warning);
    const size_t count = forecast_.files.size();
    return std::to_string(count) + (count == 1 ? " file in " : " files in ") + setup_.folder;
  }

  ExportPlan planned() const { return plan_export(subject_.document, setup_, subject_.title); }

  void update_forecast() {
    if (forecast_.setup == setup_) return;
    if (forecast_.setup) subject_.edited(setup_);
    forecast_ = {setup_};
    try {
      const ExportPlan plan = planned();
      // A stranger's folder may be on their server, so it is not even looked into before the user agrees.
      if (!is_foreign()) check_export(plan, rendering_.library(), subject_.file);
      forecast_.layout = layout_note(plan, setup_.target);
      forecast_.warning = terrain_warning(plan.outputs, plan.document);
      forecast_.files = plan.outputs.paths();
    } catch (const Error& error) {
      forecast_.fault = as_sentence(error.what());
    }
  }

  void confirm(DialogStack& dialogs) {
    check_export(planned(), rendering_.library(), subject_.file);
    const auto finish = [this] { close([start = start_, setup = setup_] { start(setup); }); };
    std::vector<fs::path> existing = forecast_.files;
    std::erase_if(existing, [](const fs::path& file) { return !is_there(file); });
    if (existing.empty()) return finish();
    dialogs.ask_to_overwrite(
        "These exist already in " + setup_.folder + ":\n\n" + name_files(existing, most_named, "\n"), finish);
  }

  Rendering& rendering_;
  ExportSubject subject_;
  ExportSetup setup_;
  Start start_;
  PackingPreview preview_;
  ExportFiles files_{subject_.document, subject_.title, preview_};
  TargetRows targets_;
  Forecast forecast_;
};

}  // namespace

std::unique_ptr<Dialog> export_dialog(Rendering& rendering, ExportSubject subject,
                                      std::function<void(const ExportSetup&)> confirmed) {
  return std::make_unique<ExportDialog>(rendering, std::move(subject), std::move(confirmed));
}

}  // namespace cellsmith::editor
