// The program's manifest, assets/package/cellsmith.manifest, makes narrow paths and arguments UTF-8.
#ifdef _WIN32

#include <windows.h>

#include <algorithm>

#include "base/disk.hpp"
#include "base/handle_windows.hpp"
#include "base/paths.hpp"
#include "base/windows_spelling.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

/// For the calls that fill a buffer, or else say how large it must be. Empty on failure.
template <class Call>
fs::path path_given_by(const Call& call) {
  std::wstring text(MAX_PATH, L'\0');
  for (;;) {
    const DWORD size = call(text.data(), static_cast<DWORD>(text.size()));
    const bool fits = size < text.size();
    text.resize(size);
    if (fits) return text;
  }
}

std::string root_text(const fs::path& path) { return std::string(windows_spelling::root_of(portable_text(path))); }

/// The system's own name for as much of a full path as exists, followed by the rest. Some RAM disks give none.
fs::path final_path(const fs::path& path) {
  if (const FileHandle file = open_shared(path)) {
    const fs::path name =
        path_given_by([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file.get(), text, size, 0); });
    return name.empty() ? path : normal_path(name);
  }
  const fs::path folder = normal_path(path.parent_path());
  return folder.native().size() < path.native().size() ? path_from(final_path(folder), path.filename()) : path;
}

bool leads_inside(const fs::path& way) { return !way.empty() && *way.begin() != ".."; }

}  // namespace

fs::path absolute_path(const fs::path& path) {
  if (path.empty() || is_foreign_path(path)) return path;
  if (!root_text(path).empty()) return normal_path(path);
  // Only the start is asked for, since GetFullPathNameW would take a name for a device, or cut a dot off it.
  const fs::path start = path.root_name().native() + (path.has_root_directory() ? L"\\" : L".");
  const fs::path folder =
      path_given_by([&](wchar_t* text, DWORD size) { return GetFullPathNameW(start.c_str(), size, text, nullptr); });
  return path_from(folder, path.relative_path());
}

fs::path normal_path(const fs::path& path) {
  if (is_foreign_path(path)) return path;
  std::string text = windows_spelling::normal(path.string());
  std::ranges::replace(text, '/', '\\');
  return text;
}

fs::path real_path(const fs::path& path, std::error_code& error) {
  error.clear();
  fs::path full = full_path(path);
  const std::string root = root_text(full);
  // Each folder on the way to a server that is away would be waited for in turn.
  if (root.empty() || file_facts(full).kind == FileFacts::Kind::unknown) return full;
  fs::path real = final_path(full);
  const fs::path way = relative_path(real, final_path(normal_path(root + '/')));
  return leads_inside(way) ? path_from(root + '/', way) : real;
}

fs::path way_inside(const fs::path& path, const fs::path& folder) {
  // A server that a document names may be a stranger's, so it is not asked.
  const fs::path real = root_text(path).starts_with('/') ? path : final_path(path);
  const fs::path way = relative_path(real, final_path(folder));
  return leads_inside(way) ? way : fs::path();
}

std::wstring caseless_name(std::string_view name) {
  std::wstring folded = fs::path(name).native();
  const int size = static_cast<int>(folded.size());
  LCMapStringW(LOCALE_INVARIANT, LCMAP_LOWERCASE, folded.data(), size, folded.data(), size);
  return folded;
}

fs::path system_path(const fs::path& path) { return windows_spelling::extended(portable_text(full_path(path))); }

}  // namespace cellsmith

#endif
