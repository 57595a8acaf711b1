#include "cellsmith/document/json.hpp"

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/paths.hpp"
#include "cellsmith/document/limits.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/json_tree.hpp"
#include "document/place.hpp"

namespace cellsmith {
namespace {

/// With links followed, so that ".." in a path leads where the system would take it.
std::filesystem::path folder_of(const std::filesystem::path& file) {
  std::error_code ignored;
  return real_path(file, ignored).parent_path();
}

Document parse(std::string_view text, std::string_view origin, const std::filesystem::path& folder,
               const Catalog& catalog) {
  return (Place() / origin).blame([&] {
    if (text.size() > limits::document_bytes)
      fail("it is larger than the limit of {} KiB", limits::document_bytes / 1024);
    Document document = document_from_tree(parse_json(text), {catalog, folder, true});
    validate(document, catalog);
    return document;
  });
}

}  // namespace

Document parse_document(std::string_view text, std::string_view origin, const Catalog& catalog) {
  return parse(text, origin, {}, catalog);
}

std::string to_json(const Document& document, const Catalog& catalog) {
  return format_json(tree_from_document(document, {.catalog = catalog, .forgiving = true}));
}

Document parse_document_of(const std::filesystem::path& file, std::string_view text, const Catalog& catalog) {
  return parse(text, file.string(), folder_of(file), catalog);
}

std::string to_json_for(const std::filesystem::path& file, const Document& document, const Catalog& catalog) {
  return format_json(tree_from_document(document, {.catalog = catalog, .folder = folder_of(file), .forgiving = true}));
}

Document load_document(const std::filesystem::path& path, const Catalog& catalog) {
  return parse_document_of(path, read_file(path, limits::document_bytes), catalog);
}

void save_document(const Document& document, const std::filesystem::path& path, const Catalog& catalog) {
  const std::string text = to_json_for(path, document, catalog);
  // A file that would not open again must never replace one that does.
  parse(text, "cannot save " + path.string(), folder_of(path), catalog);
  write_file(path, text);
}

}  // namespace cellsmith
