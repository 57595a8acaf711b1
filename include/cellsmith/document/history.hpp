#pragma once

#include <deque>

#include "cellsmith/document/document.hpp"

namespace cellsmith {

/// Undo and redo over whole documents, so that no edit can be left out of them.
class History {
 public:
  /// The oldest steps are forgotten past this many.
  static constexpr size_t depth = 1000;

  explicit History(Document first = {}) : states_{std::move(first)} {}

  const Document& current() const { return states_[position_]; }

  /// Makes `document` a new step and drops whatever could be redone, unless it is the current one.
  void commit(const Document& document);

  bool can_undo() const { return position_ > 0; }
  bool can_redo() const { return position_ + 1 < states_.size(); }

  /// Each does nothing at its end of the history.
  void undo() { position_ -= can_undo() ? 1 : 0; }
  void redo() { position_ += can_redo() ? 1 : 0; }

 private:
  std::deque<Document> states_;
  size_t position_ = 0;
};

}  // namespace cellsmith
