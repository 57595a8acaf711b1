#pragma once

#include <nlohmann/json.hpp>

#include "cellsmith/document/document.hpp"

/// The steps between a document and its text.
namespace cellsmith {

using Json = nlohmann::ordered_json;

/// Allows a BOM and comments. Throws Error for bad syntax, a repeated key or deep nesting.
Json parse_json(std::string_view text);

/// Indented, with whatever fits on one line kept on one line.
std::string format_json(const Json& tree);

/// What the names in a tree refer to.
struct Surroundings {
  const Catalog& catalog;
  std::filesystem::path folder;  ///< What paths are relative to. With none, they are written whole.

  /// A user's shader may have been edited since the document was saved. With this set, a value that it no longer
  /// takes is read and written all the same, and left for `warnings_of`.
  bool forgiving = false;
};

/// Throws Error for an unknown key or a value of the wrong kind. Checking the whole is left to `validate`.
Document document_from_tree(const Json& tree, const Surroundings& surroundings);

Json tree_from_value(const Value& value);
Json tree_from_path(const std::filesystem::path& path, const Surroundings& surroundings);
Json tree_from_document(const Document& document, const Surroundings& surroundings);

}  // namespace cellsmith
