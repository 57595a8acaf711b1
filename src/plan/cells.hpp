#pragma once

#include "cellsmith/document/document.hpp"

namespace cellsmith {

/// Whether the source tells cells apart, and does not only give a value or a colour.
inline bool has_cells(const Operator& source) { return !source.plain && !source.whole_shader(); }

/// The layer that `shift_by`, `inside` or `at` names, unless it has no cells to do it by.
std::optional<size_t> layer_with_cells(const Document& document, const std::string& name, size_t from,
                                       const Catalog& catalog);

/// Whether a source is so little code that a program may hold it many times.
inline bool is_light(const Operator& source) { return source.plain && !source.file && !source.below && !source.image; }

}  // namespace cellsmith
