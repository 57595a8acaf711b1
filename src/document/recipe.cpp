#include "document/recipe.hpp"

#include <sstream>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/png_chunks.hpp"
#include "base/words.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/json_tree.hpp"
#include "document/place.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

Document read_recipe(std::istream& stream, const fs::path& png, const Catalog& catalog) {
  const std::optional<std::string> text =
      (Place() / png.string()).blame([&] { return find_png_text(stream, recipe_keyword, limits::file_bytes); });
  if (!text) {
    fail("{} has no recipe. Only a PNG that Cellsmith wrote has one, and an image editor may remove it", png.string());
  }
  return parse_document_of(png, *text, catalog);
}

}  // namespace

bool is_png_file(const fs::path& path) {
  if (lowercase(path.extension().string()) == ".png") return true;
  // What is read from a pipe cannot be read again.
  if (std::error_code ignored; !fs::is_regular_file(path, ignored)) return false;
  std::ifstream stream(path, std::ios::binary);
  return starts_as_png(stream);
}

std::string recipe_of(const Document& document, const fs::path& png, const Catalog& catalog) {
  // A zTXt chunk cannot hold UTF-8. An iTXt could, but ImageMagick drops those.
  return parse_json(to_json_for(png, document, catalog)).dump(-1, ' ', /*ensure_ascii=*/true);
}

Document load_recipe(const fs::path& png, const Catalog& catalog) {
  std::ifstream stream = open_file(png);
  return read_recipe(stream, png, catalog);
}

Document parse_recipe(std::string_view bytes, const fs::path& png, const Catalog& catalog) {
  std::istringstream stream{std::string(bytes)};
  return read_recipe(stream, png, catalog);
}

}  // namespace cellsmith
