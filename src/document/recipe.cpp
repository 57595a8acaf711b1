#include "document/recipe.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/disk.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/numbers.hpp"
#include "base/paths.hpp"
#include "base/words.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/export_fields.hpp"
#include "document/json_tree.hpp"
#include "document/place.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

/// The time is no key of a document, and a reader that knows only the first chunk must still open the PNG.
constexpr std::string_view time_keyword = "cellsmith-time";

/// At its start. Nothing unless it is a file that starts as a PNG: what is read from a pipe cannot be read again.
std::optional<std::ifstream> open_if_png(const fs::path& path) {
  if (!is_file(path)) return std::nullopt;
  std::ifstream stream(system_path(path), std::ios::binary);
  if (!starts_as_png(stream)) return std::nullopt;
  stream.seekg(0);
  return stream;
}

double read_time(std::istream& png) try {
  constexpr size_t longest = 1024;
  const std::string text = find_png_text(png, time_keyword, longest).value_or("0");
  const std::optional<double> seconds = parse_number<double>(text);
  if (!seconds || !std::isfinite(*seconds)) fail("its time, {}, is not a number of seconds", in_quotes(text));
  return *seconds;
} catch (const PngCutShort&) {
  // A recipe outlives the loss of its pixels.
  return 0;
}

Document read_recipe(std::istream& stream, const fs::path& png, const Catalog& catalog) {
  const std::optional<std::string> text =
      (Place() / png.string()).blame([&] { return find_png_text(stream, recipe_keyword, limits::document_bytes); });
  if (!text) {
    fail("{} has no recipe. Only a PNG that Cellsmith wrote has one, and an image editor may remove it", png.string());
  }
  return parse_document_of(png, *text, catalog);
}

/// A picture is passed on, and must not tell of its maker's folders. Nor does it need a packing that any target has.
Document for_recipe(Document document) {
  const auto is_own = [](const ExportImage& image) { return image != ExportImage{.map = image.map}; };
  const bool packs = document.exported && std::ranges::any_of(document.exported->images, is_own);
  document.exported = packs ? std::optional(packing_alone(*document.exported)) : std::nullopt;
  return document;
}

}  // namespace

bool is_png_file(const fs::path& path) { return lowercase(path.extension().string()) == ".png" || open_if_png(path); }

bool has_recipe(const fs::path& path) try {
  std::optional<std::ifstream> png = open_if_png(path);
  return png && find_png_text(*png, recipe_keyword, limits::document_bytes);
} catch (const PngCutShort&) {
  return false;
} catch (const Error&) {
  return true;
}

std::vector<PngText> recipe_of(const Document& document, double time, const fs::path& png, const Catalog& catalog) {
  // A zTXt chunk cannot hold UTF-8. An iTXt could, but ImageMagick drops those.
  const std::string json =
      parse_json(to_json_for(png, for_recipe(document), catalog)).dump(-1, ' ', /*ensure_ascii=*/true);
  std::vector<PngText> texts;
  // It comes first, so that a file which is cut short never has the document without it.
  if (time != 0) texts.push_back({std::string(time_keyword), fmt::format("{}", time)});
  texts.push_back({std::string(recipe_keyword), json});
  return texts;
}

Document load_recipe(const fs::path& png, const Catalog& catalog) {
  std::ifstream stream = open_file(png);
  return read_recipe(stream, png, catalog);
}

Document parse_recipe(std::string_view bytes, const fs::path& png, const Catalog& catalog) {
  std::istringstream stream{std::string(bytes)};
  return read_recipe(stream, png, catalog);
}

double recipe_time(const fs::path& input) {
  std::optional<std::ifstream> png = open_if_png(input);
  return (Place() / input.string()).blame([&] { return png ? read_time(*png) : 0; });
}

}  // namespace cellsmith
