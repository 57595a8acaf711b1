#include "editor/actions/exports.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "editor/dialogs/export.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;

Exports::Running::Running(Renderer& renderer, ExportPlan planned, double time, std::string folder_name)
    : plan(std::move(planned)),
      files(renderer, plan.document, plan.outputs, {time, plan.normal}),
      folder(std::move(folder_name)) {}

Exports::Exports(const OpenDocument& open, const View& view, Rendering& rendering, ExportSettings& remembered,
                 DialogStack& dialogs, Notice& notice)
    : open_(open), view_(view), rendering_(rendering), remembered_(remembered), dialogs_(dialogs), notice_(notice) {}

ExportOrder Exports::first_order() const {
  ExportOrder order{remembered_, last_name_};
  ExportSettings& settings = order.settings;
  std::error_code ignored;
  if (settings.folder.empty())
    settings.folder = (open_.file().empty() ? fs::current_path(ignored) : open_.file().parent_path()).string();
  if (!last_name_.empty()) return order;
  order.name = file_name_from(open_.title());
  // What is remembered belongs to another material, which may not have glowed, shone or moved.
  settings.extent = {};
  for (const Map map : {Map::metallic, Map::emission, Map::opacity}) {
    settings.maps.erase(map);
    if (uses_map(open_.document, map)) settings.maps.insert(map);
  }
  return order;
}

ExportPlan Exports::checked_plan(const ExportOrder& order) const {
  ExportPlan plan = plan_export(open_.document, order.settings, order.name);
  check_export(plan, rendering_.library(), open_.file());
  return plan;
}

void Exports::open_dialog() {
  const auto plan = [this](const ExportOrder& order) { return checked_plan(order); };
  dialogs_.open(export_dialog(open_.document, first_order(), plan, [this](const ExportOrder& order) { start(order); }));
}

void Exports::again() {
  if (last_name_.empty()) return open_dialog();
  dialogs_.attempt([&] { start({remembered_, last_name_}); });
}

void Exports::start(const ExportOrder& order) {
  remembered_ = order.settings;
  ExportPlan plan = checked_plan(order);
  make_folder(order.settings.folder);
  const double time = view_.moment(open_.document, rendering_.catalog()).seconds;
  running_ = std::make_unique<Running>(rendering_.renderer(), std::move(plan), time, order.settings.folder);
  last_name_ = order.name;
}

void Exports::advance(double seconds) {
  if (!running_) return;
  running_->compiled = running_->compiled || rendering_.ready_for(running_->plan.document, false);
  if (!running_->compiled) return;
  bool done = false;
  const bool sound = dialogs_.attempt([&] {
    for (const double deadline = now() + seconds; !done && now() < deadline;) done = running_->files.step();
  });
  if (done) {
    const size_t count = running_->plan.outputs.size();
    notice_.show(fmt::format("Exported {} {} to {}", count, count == 1 ? "file" : "files", running_->folder));
  }
  if (done || !sound) running_.reset();
}

void Exports::cancel() {
  running_.reset();
  notice_.show("The export was cancelled, and no file was changed.");
}

}  // namespace cellsmith::editor
