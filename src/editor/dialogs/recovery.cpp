#include "cellsmith/base/error.hpp"
#include "editor/actions.hpp"
#include "editor/dialogs/dialogs.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

std::string age_of(const Leftover& leftover) {
  const auto minutes =
      std::chrono::duration_cast<std::chrono::minutes>(std::filesystem::file_time_type::clock::now() - leftover.time())
          .count();
  if (minutes < 2) return "a moment ago";
  if (minutes < 120) return fmt::format("{} minutes ago", minutes);
  return minutes < 48 * 60 ? fmt::format("{} hours ago", minutes / 60) : fmt::format("{} days ago", minutes / 60 / 24);
}

class Recovery : public Dialog {
 public:
  Recovery(std::vector<Leftover> leftovers, const Catalog& catalog) : Dialog("Recover unsaved work", {560, 0}) {
    for (Leftover& leftover : leftovers) {
      Entry& entry = entries_.emplace_back(Entry{std::make_shared<Leftover>(std::move(leftover))});
      try {
        entry.work = entry.leftover->open(catalog);
        entry.detail = "Changed " + age_of(*entry.leftover);
      } catch (const Error& error) {
        entry.detail = error.what();
      }
    }
  }

 private:
  struct Entry {
    std::shared_ptr<Leftover> leftover;
    std::optional<Work> work;
    std::string detail;
  };

  /// The old copy goes only once this window has written its own.
  static void recover(App& app, const Work& work, const std::shared_ptr<Leftover>& leftover) {
    guard_unsaved(app, [&app, work, leftover] {
      adopt(app, work);
      if (app.attempt([&] { app.autosave.flush(app.work, app.catalog()); })) leftover->discard();
    });
  }

  /// Returns whether it was discarded.
  bool draw_entry(App& app, const Entry& entry) {
    const float width = ui::px(90);
    ImGui::Dummy({ui::available().x - 2 * (width + ImGui::GetStyle().ItemSpacing.x), ui::px(40)});
    ui::draw_text(entry.work ? entry.work->title() : "This copy cannot be opened", ui::item_min(),
                  ui::item_max() - ui::px(0, 20), ui::color::text);
    ui::draw_text(entry.detail, ui::item_min() + ui::px(0, 18), ui::item_max(), ui::color::faint, 0,
                  ui::context().fonts.small());
    ui::tooltip(entry.work ? entry.work->file().string() : entry.detail);
    ImGui::SameLine();
    const bool discarded = ui::button({.label = "Discard", .help = "Deletes this copy for good.", .width = width});
    if (entry.work) {
      ImGui::SameLine();
      if (ui::button({"Recover", "Opens it as unsaved work. Your own file is not touched until you save.",
                      ui::Icon::none, ui::Look::primary, width})) {
        close([&app, work = *entry.work, leftover = entry.leftover] { recover(app, work, leftover); });
      }
    }
    if (discarded) entry.leftover->discard();
    return discarded;
  }

  void draw(App& app) override {
    ui::paragraph(
        "Cellsmith stopped before this work was saved. Whatever you leave here stays under File, Recover unsaved "
        "work.");
    ui::space(6);
    int number = 0;
    std::erase_if(entries_, [&](const Entry& entry) {
      const ui::Scope scope(std::to_string(number++));
      return draw_entry(app, entry);
    });
    if (entries_.empty()) close();
  }

  std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<Dialog> recovery_dialog(const App& app) {
  std::vector<Leftover> leftovers = app.autosave.leftovers();
  return leftovers.empty() ? nullptr : std::make_unique<Recovery>(std::move(leftovers), app.catalog());
}

}  // namespace cellsmith::editor
