#include "editor/dialogs/recovery.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cellsmith/base/error.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/missing_files.hpp"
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

std::string detail_of(const Leftover& leftover, const OpenDocument& open, const Catalog& catalog) {
  std::string detail = "From " + age_of(leftover);
  const bool code_changed = std::ranges::any_of(open.drafts.all(), [](const auto& one) { return one.second.outdated; });
  if (code_changed || (open.file_disputed() && open.origin().text)) detail += "  ·  a file has changed since";
  if (const auto missing = missing_files(open.document, catalog); !missing.empty())
    detail += "  ·  " + missing_label(missing, catalog);
  return detail;
}

class Recovery : public Dialog {
 public:
  using Chosen = std::function<void(const std::shared_ptr<Leftover>&)>;

  Recovery(std::vector<Leftover> leftovers, const Catalog& catalog, Chosen chosen)
      : Dialog("Recover unsaved work", {640, 0}), chosen_(std::move(chosen)) {
    for (Leftover& leftover : leftovers) {
      Entry& entry = entries_.emplace_back(Entry{std::make_shared<Leftover>(std::move(leftover))});
      try {
        const OpenDocument open = entry.leftover->open(catalog);
        entry = {entry.leftover, open.title(), detail_of(*entry.leftover, open, catalog), open.file().string(), true};
      } catch (const Error& error) {
        entry = {entry.leftover, "A copy from " + age_of(*entry.leftover) + " cannot be opened",
                 "If it uses a folder of your own shaders, start again with the same --shaders.", error.what(), false};
      }
    }
  }

 private:
  struct Entry {
    std::shared_ptr<Leftover> leftover;
    std::string title;
    std::string detail;
    std::string help;
    bool opens = false;
  };

  /// Enter recovers the `usual` one. Returns whether it was discarded.
  bool draw_entry(const Entry& entry, bool usual) {
    const float width = ui::px(96);
    const float right = ui::cursor().x + ui::available().x;
    ImGui::Dummy({ui::available().x - 2 * (width + ImGui::GetStyle().ItemSpacing.x), ui::px(46)});
    ui::draw_text(entry.title, ui::item_min(), ui::item_max() - ui::px(0, 22), ui::color::text);
    ui::draw_text(entry.detail, ui::item_min() + ui::px(0, 24), {right, ui::item_max().y}, ui::color::faint, 0,
                  ui::context().fonts.small());
    ui::tooltip(entry.help);
    ImGui::SameLine();
    const bool discarded = ui::button({.label = "Discard", .help = "Deletes this copy for good.", .width = width});
    if (entry.opens) {
      ImGui::SameLine();
      ui::context().focus.prefers_next = true;
      if (ui::button({"Recover", "Opens it as unsaved work. Your own file is not touched until you save.",
                      ui::Icon::none, usual ? ui::Look::primary : ui::Look::normal, width}) ||
          (usual && ui::enter_pressed())) {
        close([chosen = chosen_, leftover = entry.leftover] { chosen(leftover); });
      }
    }
    if (!entry.opens) ui::paragraph(entry.help, ui::color::faint, ui::context().fonts.small());
    if (discarded) entry.leftover->discard();
    return discarded;
  }

  void draw(DialogStack& /*dialogs*/) override {
    ui::paragraph(
        "Cellsmith stopped before this work was saved. Whatever you leave here stays under File, Recover unsaved "
        "work.");
    ui::space(6);
    const auto usual = std::ranges::find(entries_, true, &Entry::opens) - entries_.begin();
    int number = 0;
    std::erase_if(entries_, [&](const Entry& entry) {
      const ui::Scope scope(std::to_string(number));
      return draw_entry(entry, number++ == usual);
    });
    if (entries_.empty()) close();
  }

  Chosen chosen_;
  std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<Dialog> recovery_dialog(std::vector<Leftover> leftovers, const Catalog& catalog,
                                        std::function<void(const std::shared_ptr<Leftover>&)> chosen) {
  return std::make_unique<Recovery>(std::move(leftovers), catalog, std::move(chosen));
}

}  // namespace cellsmith::editor
