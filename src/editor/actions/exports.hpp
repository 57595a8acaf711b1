#pragma once

#include "editor/dialogs/dialog_stack.hpp"
#include "editor/model/export_memory.hpp"
#include "editor/model/notice.hpp"
#include "editor/view/rendering.hpp"

namespace cellsmith::editor {

/// The export that is running on another thread, and what the next one starts from. A failure is shown in a dialog.
class Exports {
 public:
  Exports(OpenDocument& open, const View& view, Rendering& rendering, Preferences& preferences, DialogStack& dialogs,
          Notice& notice);

  /// With what was set in it and not exported, if anything was.
  void open_dialog();

  /// Writes the same files as last time, or opens the dialog unless this user has confirmed them before.
  void again();

  /// For when another document is opened.
  void forget_last() {
    last_.reset();
    draft_ = {};
  }

  /// It runs on until its thread has tidied up, and may yet turn out to have finished.
  void cancel();
  bool running() const { return worker_ != nullptr; }

  /// From 0 to 1, while one is running.
  double progress() const { return progress_; }

 private:
  ExportSetup next_setup() const;
  void open_dialog_with(const ExportSetup& shown);
  void start(const ExportSetup& setup);

  OpenDocument& open_;
  const View& view_;
  Rendering& rendering_;
  Preferences& preferences_;
  DialogStack& dialogs_;
  Notice& notice_;
  std::optional<ExportSetup> last_;  ///< Of this document. It serves when undo has made the document forget.
  ExportDraft draft_;
  std::unique_ptr<Worker> worker_;
  double progress_ = 0;
};

}  // namespace cellsmith::editor
