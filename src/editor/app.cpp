#include "editor/app.hpp"

#include "editor/actions/range_fitting.hpp"
#include "editor/command_table.hpp"
#include "editor/model/following_drives.hpp"
#include "editor/model/readings.hpp"

namespace cellsmith::editor {

App::App(Workspace& workspace, const std::filesystem::path& shader_folder)
    : preferences(workspace.preferences),
      open(workspace.open),
      opened(workspace.opened),
      autosave(workspace.autosave),
      view(workspace.view),
      inspector(workspace.inspector),
      code(workspace.code),
      rendering(shader_folder),
      exports(open, view, rendering, preferences, dialogs, notice),
      documents{open, rendering.catalog(), autosave, preferences, dialogs, notice, [this] { show_new_document(); }},
      layers{open, rendering.catalog(), inspector, notice},
      sources{open, rendering.library(), documents, layers, code, dialogs, notice},
      gallery{documents, layers, rendering},
      add_menu(layers, dialogs),
      // No command may save, export or undo half of an edit.
      commands(
          command_table(*this),
          [this](const std::function<void()>& command) {
            end_edit();
            dialogs.attempt(command);
          },
          open.document.domain),
      opening_view_(workspace.opening_view) {}

void App::show_new_document() {
  rendering.forget_document();
  exports.forget_last();
  code.buffers.clear();
  reset_report.clear();
  photos.recall();
  matches.forget_fitted();
  view.playback = {};
  view.playback.seek(open.start_time / open.document.loop);
  view.map_view.pan = {0, 0};
  view.map_view.zoom.reset();
  opening_view_.show(view, open.document.domain, open.lone_shader() ? BestView::flat : open.best_view);
  opened = OpenedValues(open.document);
  inspector.edited_control.clear();
  inspector.marked_control.clear();
  if (!open.document.controls.empty()) {
    inspector.page = Page::controls;
  } else if (inspector.page == Page::controls) {
    inspector.page = Page::noise;
  }
  if (!open.lone_shader()) return;
  inspector.page = Page::noise;
  if (open.start_time == 0 && reads_clock(open.document, rendering.catalog())) view.playback.toggle(now());
}

void App::end_edit() {
  const Catalog& catalog = rendering.catalog();
  layers.take_back_circle();
  follow_map_below(open.history().current(), open.document);
  dialogs.attempt([&] {
    fit_ranges(open, rendering.pipeline());
    if (std::string loss = follow_drives(open.history().current(), open.document, catalog); !loss.empty())
      notice.show(std::move(loss));
    open.commit(catalog);
  });
  if (const std::optional<size_t> come = opened.follow(open.document))
    inspector.show_control(open.document.controls[*come].name, false);
}

void App::end_edit_when_ready() {
  if (rendering.can_measure(plans_for_ranges(open, rendering.catalog()))) end_edit();
}

void App::run_shaders() {
  // What was typed a moment ago may be the very mend, and has yet to be reloaded.
  rendering.reload(open.drafts.texts());
  open.pause = Pause::none;
  reset_report.clear();
}

void App::quit() {
  const auto leave = [this] { documents.guard_unsaved([this] { quitting = true; }); };
  if (!exports.running()) return leave();
  dialogs.ask("Stop the export?", "If you quit before the export has finished, none of its files will be written.",
              {{"Stop and quit", leave}, {"Carry on", {}}});
}

}  // namespace cellsmith::editor
