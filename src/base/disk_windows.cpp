#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <chrono>
#include <string>

#include "base/disk.hpp"
#include "base/handle_windows.hpp"
#include "base/paths.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

class HeldFileCategory : public std::error_category {
 public:
  const char* name() const noexcept override { return "held file"; }
  std::string message(int /*code*/) const override {
    return "another program has it open; close it there and try again";
  }
};

bool means_held(DWORD code) {
  return code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION || code == ERROR_USER_MAPPED_FILE;
}

bool means_absent(DWORD code) {
  return code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND || code == ERROR_INVALID_NAME;
}

/// The usual faults are worded as on other systems, and the rest, such as a network's, by Windows.
std::error_code error_from(DWORD code) {
  static const HeldFileCategory held;
  if (means_held(code)) return {static_cast<int>(code), held};
  if (means_absent(code)) return std::make_error_code(std::errc::no_such_file_or_directory);
  if (code == ERROR_ACCESS_DENIED) return std::make_error_code(std::errc::permission_denied);
  return {static_cast<int>(code), std::system_category()};
}

DWORD outcome_of(bool succeeded) { return succeeded ? ERROR_SUCCESS : GetLastError(); }

/// `attempt` returns a code of Windows'.
template <class Attempt>
DWORD patiently(const Attempt& attempt) {
  constexpr ULONGLONG patience_ms = 2000;
  constexpr DWORD longest_pause_ms = 100;
  const ULONGLONG start = GetTickCount64();
  for (DWORD pause = 1;; pause = std::min(2 * pause, longest_pause_ms)) {
    const DWORD code = attempt();
    if (!means_held(code) || GetTickCount64() - start >= patience_ms) return code;
    Sleep(pause);
  }
}

/// Replacing a file that is open is refused as if it were forbidden. It is not if the file may be deleted, or is shared
/// with nobody who would, or if it is on its way out already.
bool is_only_held(const fs::path& path) {
  const FileFacts facts = file_facts(path);
  if (facts.kind != FileFacts::Kind::file) return facts.kind == FileFacts::Kind::unknown;
  return !facts.read_only && (open_shared(path, DELETE) || means_held(GetLastError()));
}

fs::file_time_type time_from(FILETIME time) {
  using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  constexpr Ticks from_1601_to_1970 = std::chrono::seconds(11'644'473'600);
  constexpr Ticks latest = std::chrono::years(250);
  const Ticks ticks(static_cast<std::int64_t>(std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime));
  const Ticks since_1970 = std::clamp(ticks, from_1601_to_1970, from_1601_to_1970 + latest) - from_1601_to_1970;
  return std::chrono::file_clock::from_sys(std::chrono::sys_time<std::chrono::nanoseconds>(since_1970));
}

/// Two of Windows' structs have these members.
template <class Information>
FileFacts facts_from(const Information& information) {
  const bool folder = (information.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  return {.kind = folder ? FileFacts::Kind::folder : FileFacts::Kind::file,
          .size = folder ? 0 : std::uint64_t{information.nFileSizeHigh} << 32 | information.nFileSizeLow,
          .written = time_from(information.ftLastWriteTime),
          .read_only = !folder && (information.dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0};
}

FileFacts no_facts() {
  return {.kind = means_absent(GetLastError()) ? FileFacts::Kind::absent : FileFacts::Kind::unknown};
}

/// NTFS lets a name hold half of a surrogate pair, which has no UTF-8.
bool is_unicode(const wchar_t* name) {
  return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, name, -1, nullptr, 0, nullptr, nullptr) > 0;
}

std::error_code create_folder(const fs::path& name) {
  const DWORD code = outcome_of(CreateDirectoryW(name.c_str(), nullptr));
  if (code != ERROR_ALREADY_EXISTS) return error_from(code);
  return is_folder(name) ? std::error_code() : std::make_error_code(std::errc::not_a_directory);
}

}  // namespace

FileFacts file_facts(const fs::path& path) {
  const fs::path name = system_path(path);
  if (name.native().starts_with(LR"(\\.\)")) return {.kind = FileFacts::Kind::other};
  WIN32_FILE_ATTRIBUTE_DATA own;
  if (!GetFileAttributesExW(name.c_str(), GetFileExInfoStandard, &own)) return no_facts();
  if ((own.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return facts_from(own);
  const FileHandle file = open_shared(path);
  BY_HANDLE_FILE_INFORMATION followed;
  return file && GetFileInformationByHandle(file.get(), &followed) ? facts_from(followed) : no_facts();
}

bool is_link(const fs::path& path) {
  const FileHandle file = open_shared(path, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT);
  FILE_ATTRIBUTE_TAG_INFO tag;
  // What OneDrive keeps is a reparse point too, but stands for no other name.
  return file && GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &tag, sizeof tag) &&
         (tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(tag.ReparseTag);
}

bool is_same_file(const fs::path& one, const fs::path& other) {
  const FileHandle first = open_shared(one);
  const FileHandle second = open_shared(other);
  BY_HANDLE_FILE_INFORMATION a;
  BY_HANDLE_FILE_INFORMATION b;
  if (!first || !second || !GetFileInformationByHandle(first.get(), &a) ||
      !GetFileInformationByHandle(second.get(), &b))
    return false;
  // Some servers number no file.
  if (a.nFileIndexHigh == 0 && a.nFileIndexLow == 0) {
    std::error_code none;
    return relative_path(real_path(one, none), real_path(other, none)) == ".";
  }
  return a.dwVolumeSerialNumber == b.dwVolumeSerialNumber && a.nFileIndexHigh == b.nFileIndexHigh &&
         a.nFileIndexLow == b.nFileIndexLow;
}

std::vector<fs::path> entries_of(const fs::path& folder, std::error_code& error) {
  std::vector<fs::path> entries;
  error.clear();
  if (folder.empty()) return entries;
  WIN32_FIND_DATAW found;
  const HANDLE search = FindFirstFileW((system_path(folder) / "*").c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) {
    // An empty drive has not even a "." to find.
    if (const DWORD code = GetLastError(); code != ERROR_FILE_NOT_FOUND) error = error_from(code);
    return entries;
  }
  do {
    const std::wstring_view name = found.cFileName;
    if (name != L"." && name != L".." && is_unicode(found.cFileName)) entries.push_back(folder / name);
  } while (FindNextFileW(search, &found));
  FindClose(search);
  return entries;
}

std::vector<fs::path> drive_roots() {
  std::vector<fs::path> roots;
  const DWORD drives = GetLogicalDrives();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if (((drives >> (letter - 'A')) & 1) != 0) roots.emplace_back(std::string{letter, ':', '\\'});
  }
  return roots;
}

std::error_code create_folders(const fs::path& path) {
  const fs::path full = full_path(path);
  if (is_folder(full)) return {};
  const fs::path above = normal_path(full.parent_path());
  // A drive or a share cannot be made, and asking about it says why it is not there.
  if (above.native().size() >= full.native().size())
    return error_from(outcome_of(GetFileAttributesW(system_path(full).c_str()) != INVALID_FILE_ATTRIBUTES));
  if (const std::error_code error = create_folders(above)) return error;
  return create_folder(system_path(full));
}

std::error_code create_private_folder(const fs::path& path) { return create_folders(path); }

std::error_code create_hidden_folder(const fs::path& path) {
  const fs::path name = system_path(path);
  if (const std::error_code error = create_folder(name)) return error;
  SetFileAttributesW(name.c_str(), GetFileAttributesW(name.c_str()) | FILE_ATTRIBUTE_HIDDEN);
  return {};
}

void take_attributes(const fs::path& file, const fs::path& from) {
  const fs::path new_name = system_path(file);
  const fs::path old_name = system_path(from);
  WIN32_FILE_ATTRIBUTE_DATA old;
  if (!GetFileAttributesExW(old_name.c_str(), GetFileExInfoStandard, &old)) return;
  if (const FileHandle handle = open_shared(file, FILE_WRITE_ATTRIBUTES))
    SetFileTime(handle.get(), &old.ftCreationTime, nullptr, nullptr);
  constexpr DWORD kept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
  SetFileAttributesW(new_name.c_str(), (old.dwFileAttributes & kept) | FILE_ATTRIBUTE_ARCHIVE);
  DWORD size = 0;
  GetFileSecurityW(old_name.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> access(size);
  if (size > 0 && GetFileSecurityW(old_name.c_str(), DACL_SECURITY_INFORMATION, access.data(), size, &size))
    SetFileSecurityW(new_name.c_str(), DACL_SECURITY_INFORMATION, access.data());
}

std::error_code flush_to_disk(const fs::path& path) {
  const FileHandle file = open_shared(path, GENERIC_WRITE);
  return error_from(outcome_of(file && FlushFileBuffers(file.get()) != FALSE));
}

void touch_file(const fs::path& path) {
  FILETIME now;
  GetSystemTimeAsFileTime(&now);
  if (const FileHandle file = open_shared(path, FILE_WRITE_ATTRIBUTES)) SetFileTime(file.get(), nullptr, nullptr, &now);
}

OpenFile open_to_read(const fs::path& path, std::error_code& error) {
  if (is_folder(path)) {
    error = std::make_error_code(std::errc::is_a_directory);
    return nullptr;
  }
  FileHandle handle(nullptr, &CloseHandle);
  error = error_from(patiently([&] { return outcome_of((handle = open_shared(path, GENERIC_READ)) != nullptr); }));
  if (error) return nullptr;
  OpenFile file(_fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), _O_RDONLY), "rb"));
  if (!file) error = std::make_error_code(std::errc::too_many_files_open);
  return file;
}

/// ReplaceFileW is not used, since it takes several steps, and between two of them there is no file.
std::error_code move_file(const fs::path& from, const fs::path& to) {
  const fs::path old_name = system_path(from);
  const fs::path new_name = system_path(to);
  constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
  return error_from(patiently([&]() -> DWORD {
    const DWORD code = outcome_of(MoveFileExW(old_name.c_str(), new_name.c_str(), flags));
    return code == ERROR_ACCESS_DENIED && is_only_held(to) ? ERROR_SHARING_VIOLATION : code;
  }));
}

std::error_code remove_file(const fs::path& path) {
  const fs::path name = system_path(path);
  const DWORD attributes = GetFileAttributesW(name.c_str());
  const bool folder = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  const DWORD code =
      patiently([&] { return outcome_of(folder ? RemoveDirectoryW(name.c_str()) : DeleteFileW(name.c_str())); });
  return means_absent(code) ? std::error_code() : error_from(code);
}

void remove_folder(const fs::path& path) {
  if (is_folder(path) && !is_link(path)) {
    for (const fs::path& entry : entries_of(path)) remove_folder(entry);
  }
  remove_file(path);
}

}  // namespace cellsmith

#endif
