#pragma once

#include "base/file_lock.hpp"
#include "editor/model/open_document.hpp"

namespace cellsmith::editor {

/// Unsaved work that a window left behind. No other window is offered it while this lives.
class Leftover {
 public:
  Leftover(std::filesystem::path copy, FileLock lock);

  /// Throws Error if the copy cannot be read.
  OpenDocument open(const Catalog& catalog) const;

  /// Deletes the copy.
  void discard() const;

  std::filesystem::file_time_type time() const;

 private:
  std::filesystem::path copy_;
  FileLock lock_;
};

/// Keeps a copy of unsaved work in a folder of its own, and never touches the user's file.
/// Each window has its own copy and holds a lock on it, so a copy with no holder was left by a crash.
class Autosave {
 public:
  /// The most seconds by which the copy lags an edit.
  static constexpr double delay = 1;

  explicit Autosave(std::filesystem::path folder);

  /// Keeps the copy, if there is one, for the next start.
  ~Autosave();

  /// Call often. Writes the copy when one is due, and deletes it once the work is saved. Throws Error.
  void update(const OpenDocument& open, const Catalog& catalog, double time);

  /// Brings the copy up to date now.
  void flush(const OpenDocument& open, const Catalog& catalog);

  bool holds_copy() const { return written_.has_value(); }

  /// Deletes the copy, for work that the user gave up.
  void discard();

  /// The newest first.
  std::vector<Leftover> leftovers() const;

 private:
  struct Written {
    Document document;
    Drafts drafts;
    Origin origin;
  };

  std::filesystem::path folder_;
  std::filesystem::path copy_;
  std::optional<FileLock> lock_;
  std::optional<Written> written_;
  std::optional<double> due_;
};

}  // namespace cellsmith::editor
