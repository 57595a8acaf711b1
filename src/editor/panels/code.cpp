#include "editor/panels/code.hpp"

#include <algorithm>
#include <utility>

#include "base/clock.hpp"
#include "base/paths.hpp"
#include "cellsmith/base/error.hpp"
#include "editor/model/code_indent.hpp"
#include "editor/model/shader_faults.hpp"
#include "editor/panels/code_keys.hpp"
#include "editor/ui/menus.hpp"
#include "editor/ui/widgets.hpp"
#include "glsl/library/user_files.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

bool is_users(const std::string& path) { return is_full_path(path); }

/// Nothing for a file that cannot be read.
std::optional<std::string> text_at(const std::string& path, const Drafts& drafts, const ShaderLibrary& library) {
  if (const Drafts::Draft* draft = drafts.find(path)) return draft->text;
  if (const std::string* built_in = library.find(path)) return *built_in;
  try {
    return library.user_files().saved_text(path);
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Just after a save the library still has the text from before, which must not come back for a moment.
bool is_read_again_soon(const std::string& path, const CodePanel& panel) {
  const FileStamps& stamps = panel.library.user_files().stamps();
  const auto known = stamps.find(path);
  return panel.open.drafts.find(path) == nullptr && known != stamps.end() && known->second != FileStamp(path);
}

void draw_text_of(const CodePanel& panel, const std::string& path) {
  CodeState& state = panel.state;
  const std::optional<std::string> text = text_at(path, panel.open.drafts, panel.library);
  CodeBuffer unreadable;
  CodeBuffer& buffer = text ? state.buffers.try_emplace(path, *text).first->second : unreadable;
  if (text && *text != buffer.text() && !is_read_again_soon(path, panel)) buffer.follow(*text);
  const std::string shown = buffer.text();

  if (const std::optional<int> line = std::exchange(state.line_to_reveal, std::nullopt)) {
    const size_t start = code_start_of_line(shown, *line);
    buffer.select({start, start});
    panel.editor.enter();
  }
  const FindBar bar{state.find, buffer, panel.editor, panel.documents.notice, !is_users(path) || !text};
  bar.carry_out(std::exchange(state.request, CodeRequest::none));
  take_code_keys(bar);
  bar.draw();
  const std::vector<int> faults = blamed_lines(panel.faults, path);
  const std::vector<TextSelection> matches = find_all(buffer.text(), state.find.shown ? state.find.query : CodeQuery());
  panel.editor.draw(buffer, {path, bar.read_only, faults, matches});
  if (buffer.text() == shown) return;
  panel.open.drafts.edit(path, shown, buffer.text());
  state.typed_at = now();
}

void draw_file_choice(const CodePanel& panel, const std::vector<std::string>& files, float width) {
  std::vector<Choice> choices;
  for (const std::string& path : files) {
    const std::string name = is_users(path) ? std::filesystem::path(path).filename().string() : path;
    choices.push_back({name + (panel.open.drafts.find(path) != nullptr ? "  •" : ""), path});
  }
  auto chosen = static_cast<int>(std::ranges::find(files, panel.state.file) - files.begin());
  if (ui::dropdown("file", "The selected layer's source, and what it includes.", choices, chosen, width))
    panel.state.file = files[chosen];
}

void draw_heading(const CodePanel& panel, const Layer& layer, const std::vector<std::string>& files) {
  const ui::Button copy{"Edit a copy", "Writes this source to a file of your own, which the layer then uses."};
  const ui::Button revert{.label = "Revert", .help = "Drops your edits to this file.", .look = ui::Look::quiet};
  const ui::Button save{"Save", "Writes your edits to their files.\nShortcut: Ctrl+S"};
  const bool editable = is_users(panel.state.file);
  const bool copyable = panel.state.file == files.front() && !names_user_file(layer.noise.source);
  const float buttons = editable ? ui::button_width(revert) + ui::button_width(save) + px(4) : ui::button_width(copy);
  ImGui::SetCursorPos(px(8, 8));
  draw_file_choice(panel, files, std::clamp(ui::available().x - buttons - px(52), px(60), px(240)));
  ImGui::SameLine(0, px(4));
  if (ui::icon_button("search", ui::Icon::search, "Finds and replaces in this file.\nShortcuts: Ctrl+F, Ctrl+H"))
    panel.state.request = editable ? CodeRequest::replace : CodeRequest::find;
  ui::align_right(buttons + px(8));
  ImGui::BeginDisabled(editable ? panel.open.drafts.find(panel.state.file) == nullptr : !copyable);
  if (editable) {
    if (ui::button(revert)) panel.documents.revert_code(panel.state.file);
    ImGui::SameLine(0, px(4));
    if (ui::button(save)) panel.documents.save_code();
  } else if (ui::button(copy)) {
    panel.sources.copy_source_to_file();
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

void draw_code(const CodePanel& panel) {
  const Layer* layer = panel.open.selected_layer();
  if (layer == nullptr || layer->group) {
    panel.state.request = CodeRequest::none;
    panel.state.line_to_reveal.reset();
    panel.state.find.wants_caret = FindState::Input::none;
    ImGui::SetCursorPos(px(16, 12));
    return ui::text("A layer's code shows here.", ui::color::faint);
  }
  std::vector<std::string> files = files_of(*layer, panel.library.catalog());
  // Unsaved text stays within reach, whatever includes it now.
  for (const auto& [path, draft] : panel.open.drafts.all()) {
    if (std::ranges::count(files, path) == 0) files.push_back(path);
  }
  const bool other_layer = std::exchange(panel.state.source, layer->noise.source) != layer->noise.source;
  if ((other_layer && !panel.state.line_to_reveal) || std::ranges::count(files, panel.state.file) == 0)
    panel.state.file = files.front();
  draw_heading(panel, *layer, files);

  const std::string path = panel.state.file;
  if (const Drafts::Draft* draft = panel.open.drafts.find(path); draft != nullptr && draft->outdated) draw_conflict();
  draw_text_of(panel, path);
}

}  // namespace cellsmith::editor
