#pragma once

#include "editor/dialogs/dialog_stack.hpp"
#include "editor/model/export_plan.hpp"
#include "editor/model/notice.hpp"
#include "editor/view/rendering.hpp"

namespace cellsmith::editor {

/// The export that is running, and what the next one starts from. A failure is shown in a dialog.
class Exports {
 public:
  /// `remembered` is kept up to date with the settings of each export.
  Exports(const OpenDocument& open, const View& view, Rendering& rendering, ExportSettings& remembered,
          DialogStack& dialogs, Notice& notice);

  void open_dialog();

  /// Writes the same files as last time, or opens the dialog if this document has had no export.
  void again();

  /// For when another document is opened.
  void forget_last() { last_name_.clear(); }

  /// Works on the running export for about `seconds`, once its programs are compiled.
  void advance(double seconds);

  void cancel();
  bool running() const { return running_ != nullptr; }

  /// From 0 to 1, while one is running.
  double progress() const { return running_->files.progress(); }

 private:
  struct Running {
    Running(Renderer& renderer, ExportPlan planned, double time, std::string folder_name);

    ExportPlan plan;
    Export files;
    std::string folder;
    bool compiled = false;
  };

  ExportOrder first_order() const;
  ExportPlan checked_plan(const ExportOrder& order) const;
  void start(const ExportOrder& order);

  const OpenDocument& open_;
  const View& view_;
  Rendering& rendering_;
  ExportSettings& remembered_;
  DialogStack& dialogs_;
  Notice& notice_;
  std::string last_name_;  ///< Empty until this document has been exported.
  std::unique_ptr<Running> running_;
};

}  // namespace cellsmith::editor
