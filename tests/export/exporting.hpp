#pragma once

#include <gmock/gmock.h>

#include "cellsmith/export/export.hpp"
#include "export/file_plan.hpp"
#include "support/documents.hpp"
#include "support/process.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {

/// Small and not square. It moves, and writes every map differently.
inline Document full_material() {
  return changed(document_with(R"({"source": "value", "cells": [4, 3], "motion": {"amount": 1}, "writes": [
      {"map": "height"}, {"map": "color", "gradient": {"stops": [[0, "#f00"], [1, "#08f"]]}},
      {"map": "roughness", "levels": [0.9, 0.2]}, {"map": "metallic", "levels": [0.1, 0.6]},
      {"map": "emission", "gradient": {"stops": [[0, "#000"], [1, "#fa0"]]}}, {"map": "opacity", "levels": [0.3, 1]}]})"),
                 {"size=40x24", "material.depth=0.2"});
}

/// The same with no opacity or emission.
inline Document solid_material() {
  Document document = full_material();
  document.layers[0].writes.resize(4);
  return document;
}

inline void finish(Export& files) {
  while (!files.step()) {
  }
}

inline void write(const Document& document, const FilePlan& plan, const RenderOptions& options = {}) {
  Export files(renderer(), document, plan, options);
  finish(files);
}

/// Half a level of 8 or 16 bits, and a little for the arithmetic.
inline double rounding(int depth) { return 0.5 / ((1 << depth) - 1) + 1e-5; }

}  // namespace cellsmith::test
