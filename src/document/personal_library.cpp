#include "document/personal_library.hpp"

#include <algorithm>

#include "base/disk.hpp"
#include "base/fail.hpp"
#include "base/folders.hpp"
#include "base/words.hpp"
#include "cellsmith/document/json.hpp"

namespace cellsmith {

PersonalLibrary::PersonalLibrary() : folder_(data_folder() / "library") {}

std::vector<std::string> PersonalLibrary::names() const {
  std::vector<std::string> found;
  for (const std::filesystem::path& entry : entries_of(folder_)) {
    const std::string name = entry.stem().string();
    if (entry.extension() == ".cellsmith" && !name.starts_with('.') && is_file(entry)) found.push_back(name);
  }
  std::ranges::sort(found, {}, [](const std::string& name) { return std::pair(hyphenated(name), name); });
  return found;
}

std::optional<std::string> PersonalLibrary::find(std::string_view name) const {
  const std::vector<std::string> all = names();
  auto found = std::ranges::find(all, name);
  if (found == all.end()) found = std::ranges::find(all, hyphenated(name), hyphenated);
  return found == all.end() ? std::nullopt : std::optional(*found);
}

Document PersonalLibrary::load(std::string_view name, const Catalog& catalog) const {
  if (const std::optional<std::string> found = find(name)) return load_document(file_of(*found), catalog);
  if (names().empty()) fail("there is no {} in the library, which is empty: {}", in_quotes(name), folder_.string());
  throw Error(unknown_word("library item", name, names()));
}

void PersonalLibrary::remove(const std::string& name) const {
  if (const std::error_code failure = remove_file(file_of(name)))
    fail("cannot remove {}: {}", file_of(name).string(), failure.message());
  remove_file(picture_of(name));
}

}  // namespace cellsmith
