#pragma once

#include "cellsmith/document/document.hpp"

namespace cellsmith {

/// Checks every value, limit and mask. Throws Error for the first fault, naming its place as a
/// path such as "layers.0.params.jitter". Every document that is parsed or rendered passes through it.
/// It reads no file, so what is wrong with a user's shader shows only when the document is drawn.
void validate(const Document& document, const Catalog& catalog);

/// What is amiss in the user's shaders or their values, but does not stop the picture from being drawn.
std::vector<std::string> warnings_of(const Document& document, const Catalog& catalog);

}  // namespace cellsmith
