#pragma once

#include "editor/actions/document_actions.hpp"
#include "editor/view/match_run.hpp"
#include "editor/view/reference.hpp"

namespace cellsmith::editor {

/// Matches the reference photo, and hands what that finds to the user.
class MatchActions {
 public:
  MatchActions(Reference& reference, const DocumentActions& documents, Workers& workers)
      : reference_(reference), documents_(documents), workers_(workers) {}

  /// Each drops any earlier match, and throws Error if it cannot begin.
  void match_library();
  void fit_document();

  /// What it has found stays on offer.
  void stop();
  bool running() const { return run_ && run_->running(); }

  /// Takes the latest report. Returns whether there is news to draw.
  bool update();

  /// For when another document has been opened.
  void forget_fitted() { fits_open_ = false; }

  /// A fit of the open document becomes one step to undo. Anything else opens as a new document that is not saved,
  /// after asking about unsaved changes, unless what is open is itself only one that was taken.
  void take(const MatchedMaterial& material);

  /// Of the latest match of the present photo, or else empty.
  const MatchReport& report() const;

  double seconds = MatchOptions().seconds;

 private:
  void start(std::optional<Document> from);

  Reference& reference_;
  const DocumentActions& documents_;
  Workers& workers_;
  std::optional<MatchRun> run_;
  bool fits_open_ = false;
  std::optional<Document> taken_;
};

}  // namespace cellsmith::editor
