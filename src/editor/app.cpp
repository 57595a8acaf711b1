#include "editor/app.hpp"

#include "cellsmith/base/error.hpp"
#include "editor/command_table.hpp"
#include "editor/model/following_drives.hpp"
#include "editor/model/following_range.hpp"
#include "editor/model/new_layer_fit.hpp"
#include "editor/model/paused_shaders.hpp"
#include "editor/model/readings.hpp"
#include "editor/model/survey_range.hpp"
#include "editor/view/value_samples.hpp"

namespace cellsmith::editor {
namespace {

/// Fits those that the edit from the last step to `edited` has left unsuited, by measuring what is not paused.
void fit_ranges(const OpenDocument& open, Document& edited, const Catalog& catalog, const MeasureLayer& of_layer,
                const MeasureMap& of_map) {
  const Document& before = open.history().current();
  const auto measure = [&](const Document& document, size_t layer) {
    // The range stays as it is, rather than follow what takes that shader's place.
    if (is_paused(open, document.layers[layer].noise)) throw Error("its shader is paused");
    return of_layer(running_part(open, document, catalog), layer);
  };
  follow_range(before, edited, catalog, measure);
  fit_added_pattern(before, edited, catalog, measure);
  fit_new_survey(before, edited,
                 [&](const Document& document, Map map) { return of_map(running_part(open, document, catalog), map); });
}

/// What that would draw.
std::vector<Plan> plans_for_ranges(const OpenDocument& open, const Catalog& catalog) {
  std::vector<Plan> plans;
  if (open.document == open.history().current()) return plans;
  const auto note = [&](Plan plan) {
    plans.push_back(std::move(plan));
    return ValueSpread({0, 1});
  };
  Document trial = open.document;
  follow_map_below(open.history().current(), trial);
  fit_ranges(
      open, trial, catalog,
      [&](const Document& document, size_t layer) { return note(plan_layer_samples(document, layer, catalog)); },
      [&](const Document& document, Map map) { return note(plan_map_samples(document, map, catalog)); });
  return plans;
}

}  // namespace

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
    Pipeline& pipeline = rendering.pipeline();
    fit_ranges(open, open.document, catalog, std::bind_front(measure_layer, std::ref(pipeline)),
               std::bind_front(measure_map, std::ref(pipeline)));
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
