#include "editor/hot_reload.hpp"

#include "cellsmith/base/error.hpp"
#include "glsl/library/user_files.hpp"

namespace cellsmith::editor {

HotReload::HotReload(std::filesystem::path shader_folder)
    : shader_folder_(std::move(shader_folder)), folder_stamp_(shader_folder_stamp(shader_folder_)) {}

bool HotReload::update(App& app, double time) {
  // An export must be of one version throughout.
  if (app.running_export) return false;
  // The shaders come first, since a document saved with them may set their new uniforms.
  const bool shaders_changed = follow_shaders(app, time);
  return follow_document(app, time) || shaders_changed;
}

bool HotReload::follow_shaders(App& app, double time) {
  Pipeline& pipeline = app.renderer.pipeline();
  const size_t folder_stamp = shader_folder_stamp(shader_folder_);
  const bool saved = shaders_.due(pipeline.library().user_files().stamps(), time);
  if (saved) app.work.drafts.look_at_files();
  std::map<std::string, std::string> drafts;
  for (const auto& [path, draft] : app.work.drafts.all()) drafts[path] = draft.text;
  const bool typed = drafts != compiled_drafts_ && time >= app.code.typed_at + typing_delay;
  if (!saved && !typed && folder_stamp == folder_stamp_) return false;

  folder_stamp_ = folder_stamp;
  compiled_drafts_ = std::move(drafts);
  ShaderLibrary library = pipeline.library();
  try {
    library = ShaderLibrary(shader_folder_);
    app.shader_error.clear();
  } catch (const Error& error) {
    app.shader_error = error.what();
  }
  library.keep_operators_of(pipeline.library());
  for (const auto& [path, text] : compiled_drafts_) library.user_files().set_draft(path, text);
  pipeline.reload(std::move(library));
  return true;
}

bool HotReload::follow_document(App& app, double time) {
  Work& work = app.work;
  // A gesture in progress is not yet a step that could be kept or undone.
  if (work.file().empty() || work.document != work.history().current()) return false;
  if (!document_.due({{work.file(), work.seen_stamp()}}, time)) return false;
  if (work.follow_file(app.catalog())) app.notify("Reloaded " + work.file().filename().string());
  return true;
}

}  // namespace cellsmith::editor
