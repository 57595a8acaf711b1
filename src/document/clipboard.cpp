#include "base/fail.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/limits.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/edits.hpp"
#include "document/json_tree.hpp"
#include "document/place.hpp"

namespace cellsmith {

std::string copy_layer(const Document& document, size_t index, const Catalog& catalog) {
  Document holder = document;
  holder.layers = {document.layers[index]};
  return to_json(holder, catalog);
}

void paste_layers(Document& document, size_t index, std::string_view text, const Catalog& catalog) {
  (Place() / "cannot paste the clipboard as a layer").blame([&] {
    if (text.size() > limits::file_bytes) fail("it is too large");
    // A copied layer may be masked by one that was left behind, so only the result is validated.
    Document result = document;
    for (Layer& layer : document_from_tree(parse_json(text), {.catalog = catalog, .forgiving = true}).layers)
      insert_layer(result, index++, std::move(layer));
    validate(result, catalog);
    document = std::move(result);
  });
}

}  // namespace cellsmith
