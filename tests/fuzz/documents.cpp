#include "cellsmith/document/json.hpp"
#include "cellsmith/glsl/library.hpp"
#include "fuzz.hpp"

void cellsmith::fuzz::try_input(std::string_view input) {
  // Without the means to read files, so that no input can name one.
  static const Catalog catalog{ShaderLibrary().catalog().sources, ShaderLibrary().catalog().tones};
  const Document document = parse_document(input, "input", catalog);
  try {
    require(parse_document(to_json(document, catalog), "saved", catalog) == document, "saving changes nothing");
  } catch (const Error& error) {
    require(false, error.what());
  }
}
