#pragma once

#include <filesystem>
#include <span>

#include "cellsmith/document/document.hpp"

namespace cellsmith {

/// The newest version of the format that this program reads, and the one that it writes.
constexpr int format_version = 1;

/// Reads a document. Throws Error, naming `origin` (the file), the place and the fault.
Document parse_document(std::string_view text, std::string_view origin, const Catalog& catalog);

/// Writes every key by name. Parsing the text gives an equal document.
std::string to_json(const Document& document, const Catalog& catalog);

Document load_document(const std::filesystem::path& path, const Catalog& catalog);

/// Replaces the file whole, or leaves it as it was and throws Error.
void save_document(const Document& document, const std::filesystem::path& path, const Catalog& catalog);

/// Applies assignments such as "layers.0.params.jitter=0.5" in order. Throws Error for a bad one.
Document with_assignments(const Document& document, std::span<const std::string> assignments, const Catalog& catalog);

}  // namespace cellsmith
