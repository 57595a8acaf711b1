#include "plan/cells.hpp"

#include "document/groups.hpp"

namespace cellsmith {

std::optional<size_t> layer_with_cells(const Document& document, const std::string& name, size_t from,
                                       const Catalog& catalog) {
  const std::optional<size_t> other = name.empty() ? std::nullopt : linked_layer(document, name, from);
  return other && has_cells(catalog.source(document.layers[*other].noise.source)) ? other : std::nullopt;
}

}  // namespace cellsmith
