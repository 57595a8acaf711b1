#include "editor/actions/exports.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "cellsmith/export/export.hpp"
#include "editor/dialogs/export.hpp"
#include "editor/model/paused_shaders.hpp"

namespace cellsmith::editor {
namespace {

/// Returns whether the files are in place. `advanced` hears of each hundredth.
bool write_files(WorkerLink& link, const ExportPlan& plan, double time, const std::function<void(double)>& advanced) {
  Export files(link.renderer(), plan.document, plan.outputs, {time, plan.normal});
  for (double told = 0; !link.stopping();) {
    if (files.step()) return true;
    if (files.progress() >= told + 0.01) advanced(told = files.progress());
  }
  return false;
}

}  // namespace

Exports::Exports(OpenDocument& open, const View& view, Rendering& rendering, Preferences& preferences,
                 DialogStack& dialogs, Notice& notice)
    : open_(open), view_(view), rendering_(rendering), preferences_(preferences), dialogs_(dialogs), notice_(notice) {}

ExportSetup Exports::next_setup() const {
  return last_ && !open_.document.exported ? *last_ : starting_setup(open_, preferences_.exporting);
}

void Exports::open_dialog() { open_dialog_with(draft_.resume(next_setup(), open_.document)); }

void Exports::open_dialog_with(const ExportSetup& shown) {
  refuse_while_paused(open_, "nothing can be exported");
  const ExportSetup first = next_setup();
  const bool inherited = open_.document.exported && open_.document.exported->folder == first.folder;
  const auto keep = [this, first](const ExportSetup& edited) { draft_.keep(edited, first, open_.document); };
  dialogs_.open(export_dialog(rendering_,
                              {.document = open_.document,
                               .title = open_.title(),
                               .file = open_.file(),
                               .moment = view_.moment(open_.document, rendering_.catalog()),
                               .setup = first,
                               .foreign_folder = inherited && !is_agreed(first, preferences_),
                               .draft = shown,
                               .edited = keep},
                              [this](const ExportSetup& setup) {
                                draft_ = {};
                                last_ = remember_export(setup, open_, preferences_);
                                start(*last_);
                              }));
}

void Exports::again() {
  const ExportSetup setup = next_setup();
  const std::optional<ExportSetup>& own = open_.document.exported;
  const bool was_exported = own ? !own->folder.empty() : last_.has_value();
  if (!was_exported || !is_agreed(setup, preferences_)) return open_dialog_with(setup);
  dialogs_.attempt([&] { start(setup); });
}

void Exports::start(const ExportSetup& setup) {
  refuse_while_paused(open_, "nothing can be exported");
  ExportPlan plan = plan_export(open_.document, setup, open_.title());
  check_export(plan, rendering_.library(), open_.file());
  make_folder(setup.folder);
  const double time = view_.moment(open_.document, rendering_.catalog()).seconds;
  const size_t count = plan.outputs.size();
  const std::string done = fmt::format("Exported {} {} to {}", count, count == 1 ? "file" : "files", setup.folder);
  const auto work = [this, plan = std::move(plan), time, done](WorkerLink& link) {
    const bool written =
        write_files(link, plan, time, [&](double share) { link.send([this, share] { progress_ = share; }); });
    link.send(
        [this, text = written ? done : "The export was cancelled, and no file was changed."] { notice_.show(text); });
  };
  progress_ = 0;
  worker_ = std::make_unique<Worker>(rendering_.workers());
  worker_->start(work, [this](const WorkEnd& end) {
    worker_.reset();
    dialogs_.attempt([&] { end.check(); });
  });
}

void Exports::cancel() {
  if (worker_) worker_->stop();
}

}  // namespace cellsmith::editor
