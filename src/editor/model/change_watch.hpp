#pragma once

#include <optional>

#include "base/file_stamp.hpp"

namespace cellsmith::editor {

/// Decides when files that are polled should be read again.
class ChangeWatch {
 public:
  /// For how many seconds a file may be missing or empty before that is believed.
  static constexpr double patience = 1;

  /// Whether any file differs from its stamp, and none seems to be halfway through a save.
  bool due(const FileStamps& known, double time) {
    bool changed = false;
    bool hollow = false;
    for (const auto& [path, stamp] : known) {
      const FileStamp current(path);
      changed = changed || current != stamp;
      hollow = hollow || (current != stamp && !current.holds_bytes());
    }
    if (hollow && time < hollow_since_.value_or(time) + patience) {
      hollow_since_ = hollow_since_.value_or(time);
      return false;
    }
    hollow_since_.reset();
    return changed;
  }

 private:
  std::optional<double> hollow_since_;
};

}  // namespace cellsmith::editor
