#include "cellsmith/base/error.hpp"
#include "editor/model/clock.hpp"
#include "editor/panels/panels.hpp"
#include "editor/shader_actions.hpp"
#include "editor/ui/widgets.hpp"
#include "glsl/library/user_files.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

bool is_users(const std::string& path) { return std::filesystem::path(path).is_absolute(); }

/// Nothing for a file that cannot be read.
std::optional<std::string> text_at(App& app, const std::string& path) {
  const ShaderLibrary& library = app.renderer.pipeline().library();
  if (const Drafts::Draft* draft = app.work.drafts.find(path)) return draft->text;
  if (const std::string* built_in = library.find(path)) return *built_in;
  try {
    return library.user_files().saved_text(path);
  } catch (const Error&) {
    return std::nullopt;
  }
}

void draw_file_choice(App& app, const std::vector<std::string>& files, float width) {
  std::vector<Choice> choices;
  for (const std::string& path : files) {
    const std::string name = is_users(path) ? std::filesystem::path(path).filename().string() : path;
    choices.push_back({name + (app.work.drafts.find(path) != nullptr ? "  •" : ""), path});
  }
  auto chosen = static_cast<int>(std::ranges::find(files, app.code.file) - files.begin());
  if (ui::dropdown("file", "The selected layer's source, and what it includes.", choices, chosen, width))
    app.code.file = files[chosen];
}

void draw_heading(App& app, const Layer& layer, const std::vector<std::string>& files) {
  const ui::Button copy{"Edit a copy", "Writes this source to a file of your own, which the layer then uses."};
  const ui::Button revert{.label = "Revert", .help = "Drops your edits to this file.", .look = ui::Look::quiet};
  const ui::Button save{"Save", "Writes your edits to their files.\nShortcut: Ctrl+S"};
  const bool editable = is_users(app.code.file);
  const bool copyable = app.code.file == files.front() && !app.catalog().source(layer.noise.source).file;
  const float buttons = editable ? ui::button_width(revert) + ui::button_width(save) + px(4) : ui::button_width(copy);
  ImGui::SetCursorPos(px(8, 8));
  draw_file_choice(app, files, std::clamp(ui::available().x - buttons - px(24), px(60), px(240)));
  ui::align_right(buttons + px(8));
  ImGui::BeginDisabled(editable ? app.work.drafts.find(app.code.file) == nullptr : !copyable);
  if (editable) {
    if (ui::button(revert)) revert_code(app, app.code.file);
    ImGui::SameLine(0, px(4));
    if (ui::button(save)) save_code(app);
  } else if (ui::button(copy)) {
    copy_source_to_file(app);
  }
  ImGui::EndDisabled();
  ImGui::SetCursorPosY(px(40));
}

void draw_conflict() {
  ImGui::Dummy({ui::available().x, px(28)});
  ui::landmark("conflict");
  ui::canvas().AddRectFilled(ui::item_min(), ui::item_max(), ui::color::error_ground);
  ui::draw_text("The file has changed outside. Save keeps your text, and Revert takes the file's.",
                ui::item_min() + px(12, 0), ui::item_max(), ui::color::error, 0, ui::context().fonts.small());
  ImGui::SetCursorScreenPos({ui::item_min().x, ui::item_max().y});
}

}  // namespace

void draw_code(App& app) {
  const Layer* layer = app.work.selected_layer();
  if (layer == nullptr) {
    ImGui::SetCursorPos(px(16, 12));
    return ui::text("A layer's code shows here.", ui::color::faint);
  }
  std::vector<std::string> files = files_of(*layer, app.catalog());
  // Unsaved text stays within reach, whatever includes it now.
  for (const auto& [path, draft] : app.work.drafts.all()) {
    if (std::ranges::count(files, path) == 0) files.push_back(path);
  }
  const bool other_layer = std::exchange(app.code.source, layer->noise.source) != layer->noise.source;
  if ((other_layer && !app.code.line_to_reveal) || std::ranges::count(files, app.code.file) == 0)
    app.code.file = files.front();
  draw_heading(app, *layer, files);

  const std::string path = app.code.file;
  if (const Drafts::Draft* draft = app.work.drafts.find(path); draft != nullptr && draft->outdated) draw_conflict();
  const std::optional<std::string> text = text_at(app, path);
  const std::vector<int> faults = blamed_lines(app.error(), path);
  const std::optional<std::string> edited = app.code.editor.draw(
      text.value_or(""),
      {path, !is_users(path) || !text, faults, std::exchange(app.code.line_to_reveal, std::nullopt)});
  if (!edited || !text) return;
  app.work.drafts.edit(path, *text, *edited);
  app.code.typed_at = now();
}

}  // namespace cellsmith::editor
