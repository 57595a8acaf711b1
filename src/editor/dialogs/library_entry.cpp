#include "editor/dialogs/library_entry.hpp"

#include <utility>

#include "base/words.hpp"
#include "document/personal_library.hpp"
#include "editor/dialogs/dialog_stack.hpp"
#include "editor/ui/picture_card.hpp"
#include "editor/view/lit_thumbnail.hpp"
#include "export/file_plan.hpp"

namespace cellsmith::editor {
namespace {

class LibraryEntryDialog : public Dialog {
 public:
  using Saving = std::function<void(const LibraryEntry&)>;

  LibraryEntryDialog(Rendering& rendering, Document pictured, std::string what, LibraryEntry entry, Saving save)
      : Dialog("Save to your library", {600, 0}),
        thumbnail_(rendering.workers(), std::move(pictured)),
        what_(std::move(what)),
        entry_(std::move(entry)),
        save_(std::move(save)) {}

 private:
  void draw(DialogStack& dialogs) override {
    if (!dialogs.attempt([&] { thumbnail_.check(); })) return close();
    ImGui::Dummy(glm::vec2(ui::px(160)));
    ui::draw_picture(thumbnail_.texture(), ui::item_min(), ui::px(160));
    if (!thumbnail_.texture()) ui::draw_awaited(ui::item_min(), ui::px(160), "Drawing…");
    ImGui::SameLine(0, ui::px(16));
    ImGui::BeginGroup();
    const bool typed_in = draw_inputs();
    ImGui::EndGroup();
    ui::space(8);
    const bool named = !trim(entry_.name).empty();
    const char* waiting = agreed_ ? "It is saved as soon as its picture is drawn." : "";
    const bool pressed = confirmed({.verb = "Save",
                                    .help = "Saves a copy, with its controls and the files that it reads.",
                                    .note = named ? waiting : "It needs a name.",
                                    .fault = !named,
                                    .ready = named && !agreed_});
    if (pressed || (named && !agreed_ && ui::enter_pressed())) submit(dialogs);
    if (typed_in && ui::key_pressed(ImGuiKey_Escape)) return close();
    if (!agreed_ || !thumbnail_.texture()) return;
    entry_.picture = thumbnail_.image();
    close([save = save_, entry = entry_] { save(entry); });
  }

  /// Returns whether the typing in one has just ended.
  bool draw_inputs() {
    ui::paragraph(what_);
    ui::space(0);
    ImGui::BeginDisabled(agreed_);
    ui::text("Name", ui::color::faint, ui::context().fonts.small());
    // A dialog that fits its contents is hidden in its first frame.
    if (!ImGui::GetCurrentWindow()->Hidden && !std::exchange(focused_, true)) ui::focus_next_input();
    ui::text_input("name", "What the gallery calls it.", entry_.name, ui::available().x);
    const bool named = ImGui::IsItemDeactivated();
    ui::text("Description", ui::color::faint, ui::context().fonts.small());
    ui::text_input("description", "A line about it, which the gallery shows and searches.", entry_.description,
                   ui::available().x);
    const bool described = ImGui::IsItemDeactivated();
    ImGui::EndDisabled();
    return named || described;
  }

  void submit(DialogStack& dialogs) {
    entry_.name = std::string(trim(entry_.name));
    const std::optional<std::string> taken = PersonalLibrary().find(file_name_from(entry_.name));
    agreed_ = !taken;
    if (taken)
      dialogs.ask_to_overwrite("Your library has " + in_quotes(*taken) + " already.", [this] { agreed_ = true; });
  }

  GalleryThumbnail thumbnail_;
  std::string what_;
  LibraryEntry entry_;
  Saving save_;
  bool focused_ = false;
  bool agreed_ = false;  ///< Only the picture is still awaited.
};

}  // namespace

std::unique_ptr<Dialog> library_entry_dialog(Rendering& rendering, Document pictured, std::string what,
                                             LibraryEntry entry, std::function<void(const LibraryEntry&)> confirmed) {
  return std::make_unique<LibraryEntryDialog>(rendering, std::move(pictured), std::move(what), std::move(entry),
                                              std::move(confirmed));
}

}  // namespace cellsmith::editor
