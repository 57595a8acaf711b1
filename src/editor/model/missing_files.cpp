#include "editor/model/missing_files.hpp"

#include <algorithm>

#include "document/edits.hpp"
#include "document/noises.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;
namespace {

bool is_there(const fs::path& file) {
  std::error_code unknown;
  return fs::exists(file, unknown);
}

void add_new(std::vector<fs::path>& files, const std::vector<fs::path>& more) {
  for (const fs::path& file : more) {
    if (std::ranges::count(files, file) == 0) files.push_back(file);
  }
}

}  // namespace

std::vector<fs::path> missing_files(const Noise& noise, const Catalog& catalog) {
  const Operator& source = catalog.source(noise.source);
  if (source.missing) return {source.name};
  std::vector<fs::path> files;
  for (const auto& [key, image] : images_of(noise, source)) {
    if (!is_there(image)) add_new(files, {image});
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

Document drawable(Document document, const Catalog& catalog) {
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
      const fs::path moved = (found.parent_path() / other.lexically_relative(lost.parent_path())).lexically_normal();
      if (std::ranges::count(linked, other) > 0 || !is_there(moved)) continue;
      replace_file(document, other, moved, catalog);
      linked.push_back(other);
      searching = true;
    }
  }
  return linked.size();
}

}  // namespace cellsmith::editor
