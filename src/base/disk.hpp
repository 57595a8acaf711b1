#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>
#include <vector>

/// Asking about files, and moving them. Use these in place of std::filesystem's operations, which under MinGW stop at
/// 260 characters, see no links, tell time in whole seconds, and give up when another program has a file open.
namespace cellsmith {

struct FileFacts {
  enum class Kind : std::uint8_t { absent, unknown, file, folder, other };

  Kind kind = Kind::absent;
  std::uintmax_t size = 0;  ///< This and the rest are known only for an ordinary file.
  std::filesystem::file_time_type written;
  bool read_only = false;

  bool exists() const { return kind != Kind::absent && kind != Kind::unknown; }
};

/// Of what links lead to. For a folder, `written` is known too.
FileFacts file_facts(const std::filesystem::path& path);

inline bool is_there(const std::filesystem::path& path) { return file_facts(path).exists(); }
inline bool is_file(const std::filesystem::path& path) { return file_facts(path).kind == FileFacts::Kind::file; }
inline bool is_folder(const std::filesystem::path& path) { return file_facts(path).kind == FileFacts::Kind::folder; }

/// A symbolic link or a junction, whether or not it leads anywhere.
bool is_link(const std::filesystem::path& path);

/// Whether two paths lead to one file that exists.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

/// Each as `folder / name`, in no order. None if it cannot be listed.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder, std::error_code& error);

inline std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder) {
  std::error_code ignored;
  return entries_of(folder, ignored);
}

/// The root of each drive that has a letter. None but on Windows.
std::vector<std::filesystem::path> drive_roots();

/// And those above it. That it exists is no error.
std::error_code create_folders(const std::filesystem::path& path);

/// The same, but a new one is for its owner's eyes alone. On Windows it takes the rights of the folder above it.
std::error_code create_private_folder(const std::filesystem::path& path);

/// Its name must start with a dot, and the folder above it must exist.
std::error_code create_hidden_folder(const std::filesystem::path& path);

/// Gives a new file the permissions of the one that it will replace, and on Windows its attributes and date of making.
void take_attributes(const std::filesystem::path& file, const std::filesystem::path& from);

/// Waits until a closed file's bytes are on the disk.
std::error_code flush_to_disk(const std::filesystem::path& path);

/// Makes it seem to have been written just now, if it can.
void touch_file(const std::filesystem::path& path);

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// On Windows an antivirus, an indexer or an engine may hold a file for a moment, and nobody else can then have it.
/// Each of the rest waits up to two seconds for that to end.

/// For bytes. Other programs may write, rename or delete the file meanwhile. Null on failure.
OpenFile open_to_read(const std::filesystem::path& path, std::error_code& error);

/// Within one drive, in one step, and in place of any file that is there.
std::error_code move_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Or a link, or an empty folder. That there is none is no error.
std::error_code remove_file(const std::filesystem::path& path);

/// With all that it holds. Links are not followed.
void remove_folder(const std::filesystem::path& path);

}  // namespace cellsmith
