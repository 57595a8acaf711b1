#pragma once

#include <fmt/format.h>

#include "cellsmith/base/error.hpp"
#include "cellsmith/document/json.hpp"
#include "support/rendering.hpp"

namespace cellsmith::test {

/// Layers whose value is the place across the picture, and down it, from 0 to 1. They write nothing.
constexpr std::string_view ramps = R"(
    {"name": "x", "source": "waves", "cells": [1, 1], "params": {"profile": "saw"}, "writes": []},
    {"name": "y", "source": "waves", "cells": [1, 1], "params": {"profile": "saw", "pattern": "horizontal"}, "writes": []})";

/// A document's text, from the JSON of its layers with commas between.
inline std::string text_with(std::string_view layers) {
  return fmt::format(R"({{"cellsmith": 1, "size": 64, "layers": [{}]}})", layers);
}

/// A document of 64 x 64 pixels.
inline Document document_with(std::string_view layers, const Catalog& known = catalog()) {
  return parse_document(text_with(layers), "test", known);
}

/// After assignments as `--set` takes them.
inline Document changed(const Document& document, const std::vector<std::string>& assignments) {
  return with_assignments(document, assignments, catalog());
}

/// After saving and opening, which leave out a drive that has gone stale.
inline Document reopened(const Document& document) {
  return parse_document(to_json(document, catalog()), "saved", catalog());
}

/// The message of the Error that `action` throws.
template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(no error)";
}

/// The same for reading a document of these layers.
inline std::string refusal_of_layers(std::string_view layers) {
  return error_of([&] { document_with(layers); });
}

}  // namespace cellsmith::test
