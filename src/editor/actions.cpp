#include "editor/actions.hpp"

#include "base/fail.hpp"
#include "cellsmith/document/presets.hpp"
#include "document/edits.hpp"
#include "document/recipe.hpp"
#include "editor/dialogs/dialogs.hpp"
#include "editor/model/clock.hpp"
#include "editor/shader_actions.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;
namespace {

void write_document(App& app, const fs::path& file, const std::function<void()>& then) {
  if (!app.attempt([&] { app.work.save_as(file, app.catalog()); })) return;
  app.preferences.remember_file(file);
  app.notify("Saved " + file.string());
  if (then) then();
}

/// Saves the document itself, asking first if that would overwrite what something else wrote.
void save_document_only(App& app, const std::function<void()>& then) {
  if (app.work.file().empty()) return save_as(app, then);
  app.work.follow_file(app.catalog());
  const auto write = [&app, then] { write_document(app, app.work.file(), then); };
  if (!app.work.file_disputed()) return write();
  app.dialogs.push_back(question_dialog(
      "Overwrite the file?", app.work.file().string() + " was changed outside Cellsmith after you opened it.",
      {{"Overwrite", write}, {"Cancel", {}}}));
}

}  // namespace

fs::path browsing_folder(const App& app) {
  if (!app.work.file().empty()) return app.work.file().parent_path();
  for (const Layer& layer : app.work.document.layers) {
    if (names_shader(layer.noise.source)) return fs::path(layer.noise.source).parent_path();
  }
  const std::vector<std::string>& recent = app.preferences.recent_files;
  return recent.empty() ? fs::path() : fs::path(recent.front()).parent_path();
}

void guard_unsaved(App& app, const std::function<void()>& action) {
  if (!app.work.unsaved()) return action();
  app.dialogs.push_back(
      question_dialog("Save your changes?", app.work.title() + " has changes that are not saved.",
                      {{"Don't save", action}, {"Cancel", {}}, {"Save", [&app, action] { save(app, action); }}}));
}

Work read_work(const std::string& input, const Catalog& catalog) {
  // Saving must never put a document's text in a shader's or an image's place.
  const bool is_document = !names_preset(input) && !names_shader(input) && !is_png_file(input);
  return Work(load_input(input, catalog), is_document ? fs::absolute(input).lexically_normal() : fs::path());
}

void adopt(App& app, Work work) {
  app.work = std::move(work);
  app.studies.forget();
  app.playback = {};
  app.export_name.clear();
  app.map_view.pan = {0, 0};
  app.map_view.zoom.reset();
  if (!app.work.file().empty()) app.preferences.remember_file(app.work.file());
  const std::vector<Layer>& layers = app.work.document.layers;
  if (!app.work.file().empty() || layers.size() != 1 || !names_shader(layers.front().noise.source)) return;
  app.preferences.remember_file(layers.front().noise.source);
  app.shown_map = Map::color;
  app.tab = Tab::noise;
  if (app.timed()) app.playback.toggle(now());
}

void open_input(App& app, const std::string& input) {
  const auto read = [&app, input] { return read_work(input, app.catalog()); };
  // Nobody should be asked to give up their changes for a file that will not open. It is read
  // again afterwards, because saving those changes may have written it.
  if (app.attempt(read)) guard_unsaved(app, [&app, read] { app.attempt([&] { adopt(app, read()); }); });
}

void new_document(App& app) {
  guard_unsaved(app, [&app] {
    Document document;
    insert_layer(document, 0, new_layer(app.catalog().source("cellular"), document));
    document.layers.front().writes.back().gradient = Gradient();
    adopt(app, Work(document));
    app.shown_map = Map::color;
    app.tab = Tab::noise;
  });
}

void browse_to_open(App& app) {
  app.dialogs.push_back(file_browser(Browse::open, browsing_folder(app), "",
                                     [&app](const fs::path& file) { open_input(app, file.string()); }));
}

void save(App& app, const std::function<void()>& then) {
  if (app.work.drafts.all().empty()) return save_document_only(app, then);
  save_code(app, [&app, then] {
    // Someone who is only trying a shader out should not be asked to name a document each time that they save it.
    if (app.work.document_unsaved() && (then || !app.work.file().empty())) return save_document_only(app, then);
    if (then) then();
  });
}

void save_as(App& app, const std::function<void()>& then) {
  app.dialogs.push_back(file_browser(Browse::save, browsing_folder(app),
                                     file_name_from(app.work.title()) + ".cellsmith",
                                     [&app, then](const fs::path& file) { write_document(app, file, then); }));
}

void start_export(App& app, const std::string& name) {
  app.attempt([&] {
    const ExportSettings& settings = app.preferences.exporting;
    const ExportPlan plan = plan_export(app.work.document, settings, name);
    std::error_code error;
    fs::create_directories(settings.folder, error);
    if (error) fail("cannot make the folder {}: {}", settings.folder, error.message());
    app.running_export.emplace(app.renderer, plan.document, plan.outputs,
                               RenderOptions{app.moment().seconds, plan.normal});
    app.export_name = name;
    const size_t count = plan.outputs.size();
    app.export_summary = fmt::format("Exported {} {} to {}", count, count == 1 ? "file" : "files", settings.folder);
  });
}

void continue_export(App& app, double seconds) {
  if (!app.running_export) return;
  Export& files = *app.running_export;
  bool done = false;
  const bool sound = app.attempt([&] {
    for (const double deadline = now() + seconds; !done && now() < deadline;) done = files.step();
  });
  if (done) app.notify(app.export_summary);
  if (done || !sound) app.running_export.reset();
}

void quit(App& app) {
  const auto leave = [&app] { guard_unsaved(app, [&app] { app.quitting = true; }); };
  if (!app.running_export) return leave();
  app.dialogs.push_back(question_dialog(
      "Stop the export?", "An export is still running. If you quit now, none of its files will be written.",
      {{"Stop and quit", leave}, {"Carry on", {}}}));
}

}  // namespace cellsmith::editor
