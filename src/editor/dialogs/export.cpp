#include "editor/dialogs/export.hpp"

#include "base/platform.hpp"
#include "cellsmith/base/error.hpp"
#include "editor/dialogs/dialog_stack.hpp"
#include "editor/dialogs/export_rows.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/model/labels.hpp"
#include "editor/ui/form.hpp"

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
  using Plan = std::function<ExportPlan(const ExportOrder&)>;
  using Start = std::function<void(const ExportOrder&)>;

  ExportDialog(Document document, ExportOrder first, Plan plan, Start start)
      : Dialog("Export", {580, 0}),
        document_(std::move(document)),
        order_(std::move(first)),
        plan_(std::move(plan)),
        start_(std::move(start)) {}

 private:
  static constexpr size_t most_named = 10;

  /// What an order comes to. A batch of thousands of files is too slow to plan on every frame.
  struct Forecast {
    std::optional<ExportOrder> order;
    std::vector<fs::path> files;
    std::string fault;
  };

  void draw(DialogStack& dialogs) override {
    const bool was_typing = ImGui::GetIO().WantTextInput;
    ExportSettings& settings = order_.settings;
    draw_target_row(settings);
    draw_destination(dialogs);
    draw_divider();
    draw_map_rows(settings, document_);
    draw_size_rows(settings, document_);
    draw_format_rows(settings);
    draw_divider();
    draw_series_rows(settings.extent);
    ui::space(6);

    update_forecast();
    const bool ready = forecast_.fault.empty();
    const bool pressed = confirmed({.verb = "Export",
                                    .help = "Writes the files. F5 writes them again later.",
                                    .note = ready ? name_files(forecast_.files, 1, " ") : forecast_.fault,
                                    .note_help = name_files(forecast_.files, most_named, "\n"),
                                    .fault = !ready,
                                    .ready = ready});
    if (ready && (pressed || (ui::enter_pressed() && !was_typing))) confirm(dialogs);
  }

  void draw_destination(DialogStack& dialogs) {
    constexpr const char* folder_help = "Where the files go. It is made if it does not exist.";
    std::string& folder = order_.settings.folder;
    const float width = ui::row_label("Folder", folder_help);
    if (ui::text_input("folder", folder_help, folder, width - ImGui::GetFrameHeight() - ui::px(4)))
      folder = expand_home(folder).string();
    ImGui::SameLine(0, ui::px(4));
    if (ui::icon_button("browse", ui::Icon::folder, "Browses for a folder."))
      dialogs.open(file_browser({Browse::folder, folder}, [&folder](const fs::path& path) { folder = path.string(); }));
    constexpr const char* name_help = "The start of each file's name.";
    ui::text_input("name", name_help, order_.name, ui::row_label("Name", name_help));
  }

  void update_forecast() {
    if (forecast_.order == order_) return;
    forecast_ = {order_};
    try {
      forecast_.files = plan_(order_).outputs.paths();
    } catch (const Error& error) {
      forecast_.fault = as_sentence(error.what());
    }
  }

  void confirm(DialogStack& dialogs) {
    const auto finish = [this] { close([start = start_, order = order_] { start(order); }); };
    std::vector<fs::path> existing = forecast_.files;
    std::error_code ignored;
    std::erase_if(existing, [&](const fs::path& file) { return !fs::exists(file, ignored); });
    if (existing.empty()) return finish();
    dialogs.ask_to_overwrite(
        "These exist already in " + order_.settings.folder + ":\n\n" + name_files(existing, most_named, "\n"), finish);
  }

  Document document_;
  ExportOrder order_;
  Plan plan_;
  Start start_;
  Forecast forecast_;
};

}  // namespace

std::unique_ptr<Dialog> export_dialog(Document document, ExportOrder first,
                                      std::function<ExportPlan(const ExportOrder&)> plan,
                                      std::function<void(const ExportOrder&)> confirmed) {
  return std::make_unique<ExportDialog>(std::move(document), std::move(first), std::move(plan), std::move(confirmed));
}

}  // namespace cellsmith::editor
