#include "editor/model/missing_files.hpp"

#include <algorithm>

#include "base/disk.hpp"
#include "base/fail.hpp"
#include "base/paths.hpp"
#include "document/edits.hpp"
#include "document/noises.hpp"
#include "editor/model/labels.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;
namespace {

/// Where `other` is if it moved as `lost` did.
fs::path moved_along(const fs::path& other, const fs::path& lost, const fs::path& found) {
  if (other == lost) return found;
  const fs::path way = relative_path(other, lost.parent_path());
  return way.empty() ? other : path_from(found.parent_path(), way);
}

void add_new(std::vector<fs::path>& files, const std::vector<fs::path>& more) {
  for (const fs::path& file : more) {
    if (std::ranges::count(files, file) == 0) files.push_back(file);
  }
}

}  // namespace

std::vector<fs::path> missing_files(const Noise& noise, const Catalog& catalog) {
  const Operator& source = catalog.source(noise.source);
  if (source.missing || (source.image && source.faulty)) return {source.name};
  std::vector<fs::path> files;
  for (const auto& [key, image] : images_of(noise, source)) {
    if (catalog.describe_file(image).faulty) add_new(files, {image});
  }
  return files;
}

std::vector<fs::path> missing_files(const Layer& layer, const Catalog& catalog) {
  std::vector<fs::path> files;
  for (const Noise* noise : noises_of(layer)) add_new(files, missing_files(*noise, catalog));
  return files;
}

std::vector<fs::path> missing_files(const Document& document, const Catalog& catalog) {
  std::vector<fs::path> files;
  for (const Layer& layer : document.layers) add_new(files, missing_files(layer, catalog));
  return files;
}

std::optional<std::string> damage_to(const fs::path& file, const Catalog& catalog) {
  const Operator& described = catalog.describe_file(file);
  if (!described.image || !described.faulty || described.missing) return std::nullopt;
  return described.warnings.front();
}

std::string missing_label(const std::vector<fs::path>& files, const Catalog& catalog) {
  const bool damaged =
      std::ranges::any_of(files, [&](const fs::path& file) { return damage_to(file, catalog).has_value(); });
  return name_files(files, 1, " ") + (damaged ? " cannot be read" : files.size() == 1 ? " is missing" : " are missing");
}

void refuse_while_missing(const Document& document, const Catalog& catalog, std::string_view refusal) {
  if (const auto missing = missing_files(document, catalog); !missing.empty())
    fail("{} while {}", refusal, missing_label(missing, catalog));
}

Document drawable(Document document, const Catalog& catalog) {
  // Folding a group in the list must not look like another picture.
  for (Layer& layer : document.layers) {
    if (layer.group) layer.group->collapsed = false;
  }
  return without_noises(std::move(document),
                        [&](const Noise& noise) { return !missing_files(noise, catalog).empty(); });
}

size_t relink(Document& document, const fs::path& lost, const fs::path& found, const Catalog& catalog) {
  replace_file(document, lost, found, catalog);
  std::vector<fs::path> linked{lost};
  // A shader that is found may turn out to miss its images, so the search starts again after each.
  for (bool searching = true; searching;) {
    searching = false;
    for (const fs::path& other : missing_files(document, catalog)) {
      const fs::path moved = moved_along(other, lost, found);
      if (std::ranges::count(linked, other) > 0 || moved == other || !is_there(moved)) continue;
      replace_file(document, other, moved, catalog);
      linked.push_back(other);
      searching = true;
    }
  }
  return linked.size();
}

void relink(Drafts& drafts, const fs::path& lost, const fs::path& found) {
  for (const auto& [path, draft] : std::map(drafts.all())) {
    const fs::path moved = moved_along(path, lost, found);
    if (is_there(path) || !is_there(moved) || drafts.find(moved.string()) != nullptr) continue;
    drafts.revert(path);
    drafts.edit(moved.string(), draft.base, draft.text);
  }
  drafts.look_at_files();
}

}  // namespace cellsmith::editor
