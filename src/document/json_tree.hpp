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

/// Throws Error for an unknown key or a value of the wrong kind. Checking the whole is left to `validate`.
Document document_from_tree(const Json& tree, const Catalog& catalog);

Json tree_from_value(const Value& value);
Json tree_from_document(const Document& document, const Catalog& catalog);

}  // namespace cellsmith
