#include "editor/model/autosave.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/limits.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;
namespace {

fs::path lock_of(fs::path copy) { return copy.replace_extension(".lock"); }

/// Holds the path of the file that the work belongs to, and is empty for work that has none.
fs::path origin_of(fs::path copy) { return copy.replace_extension(".origin"); }

fs::path drafts_of(fs::path copy) { return copy.replace_extension(".drafts"); }

void remove_files(const fs::path& copy) {
  std::error_code ignored;
  for (const fs::path& file : {copy, origin_of(copy), drafts_of(copy), lock_of(copy)}) fs::remove(file, ignored);
}

}  // namespace

Leftover::Leftover(fs::path copy, FileLock lock) : copy_(std::move(copy)), lock_(std::move(lock)) {}

Work Leftover::open(const Catalog& catalog) const {
  const bool has_origin = fs::exists(origin_of(copy_));
  Work work =
      Work::recovered(load_document(copy_, catalog), has_origin ? read_file(origin_of(copy_), limits::file_bytes) : "");
  if (fs::exists(drafts_of(copy_)))
    work.drafts = Drafts::from_bytes(read_file(drafts_of(copy_), 16 * limits::shader_bytes));
  return work;
}

void Leftover::discard() const { remove_files(copy_); }

fs::file_time_type Leftover::time() const {
  std::error_code ignored;
  return fs::last_write_time(copy_, ignored);
}

Autosave::Autosave(fs::path folder) : folder_(std::move(folder)), copy_(folder_ / (unique_name() + ".cellsmith")) {}

Autosave::~Autosave() {
  if (!written_) discard();
}

void Autosave::update(const Work& work, const Catalog& catalog, double time) {
  if (!work.unsaved()) {
    if (lock_) discard();
    return;
  }
  if (written_ == work.document && written_drafts_ == work.drafts) return;
  // The clock starts at the first change, so that a long drag is saved as it goes.
  if (!due_) due_ = time + delay;
  if (time < *due_) return;
  due_.reset();
  flush(work, catalog);
}

void Autosave::flush(const Work& work, const Catalog& catalog) {
  if (!work.unsaved()) return;
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  if (!lock_) lock_ = FileLock::acquire(lock_of(copy_));
  if (!lock_) fail("cannot autosave: the folder {} cannot be written", folder_.string());
  write_file(origin_of(copy_), work.file().string());
  write_file(drafts_of(copy_), work.drafts.to_bytes());
  save_document(work.document, copy_, catalog);
  written_ = work.document;
  written_drafts_ = work.drafts;
}

void Autosave::discard() {
  remove_files(copy_);
  lock_.reset();
  written_.reset();
  due_.reset();
}

std::vector<Leftover> Autosave::leftovers() const {
  std::vector<Leftover> found;
  std::error_code error;
  for (fs::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
    if (entry->path().extension() != ".cellsmith") continue;
    if (auto lock = FileLock::acquire(lock_of(entry->path()))) found.emplace_back(entry->path(), std::move(*lock));
  }
  std::ranges::sort(found, std::greater(), &Leftover::time);
  return found;
}

}  // namespace cellsmith::editor
