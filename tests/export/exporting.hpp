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

inline void write(const Document& document, const FilePlan& plan, const RenderOptions& options = {}) {
  Export files(renderer(), document, plan, options);
  finish(files);
}

/// Runs a script of this folder on a file, with the packages that scripts/setup has installed.
inline Outcome run_node(const std::string& script, const std::string& file) {
  return run({"node", CELLSMITH_TESTS_FOLDER "/export/" + script, file},
             {{"NODE_PATH", CELLSMITH_TESTS_FOLDER "/../build/node_modules"}});
}

/// Half a level of 8 or 16 bits, and a little for the arithmetic.
inline double rounding(int depth) { return 0.5 / ((1 << depth) - 1) + 1e-5; }

/// Of values of 16 bits, the low byte first. Throws unless there are just enough.
inline Image raw_image(std::string_view bytes, glm::ivec2 size, int channels) {
  Image image(size, channels);
  if (bytes.size() != 2 * image.values.size()) throw std::length_error("the bytes do not fill the image exactly");
  for (size_t i = 0; i < image.values.size(); ++i) {
    const auto byte = [&](size_t at) { return static_cast<std::uint8_t>(bytes[2 * i + at]); };
    image.values[i] = static_cast<float>(byte(0) | byte(1) << 8) / 65535;
  }
  return image;
}

/// In all the files at any depth, and so in a staging folder too.
inline std::uintmax_t bytes_under(const ScratchFolder& folder) {
  std::uintmax_t bytes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path()))
    bytes += entry.is_regular_file() ? entry.file_size() : 0;
  return bytes;
}

}  // namespace cellsmith::test
