#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "cellsmith/document/map.hpp"
#include "cellsmith/render/image.hpp"

/// Documents from released versions, with the pixels that those versions drew. Nothing in tests/frozen may ever change.
namespace cellsmith::test {

struct FrozenDocument {
  static constexpr double seconds = 0.9;

  std::filesystem::path file;

  /// NAME.MAP.png is that map of NAME.cellsmith, at that moment and at the picture's size. A volume keeps its own size,
  /// and its picture is the usual sheet of its slices.
  std::map<Map, std::filesystem::path> pictures;
};

/// A folder or file below tests/frozen.
std::filesystem::path frozen(const std::filesystem::path& name);

/// Those that lie directly in it and have pictures.
std::vector<FrozenDocument> frozen_documents_in(const std::filesystem::path& folder);

/// The file of every document of every format, with pictures or not.
std::vector<std::filesystem::path> frozen_files();

FrozenDocument frozen_document_of(const std::filesystem::path& file);

/// llvmpipe drew the pictures, and so is held closer to them. So is another release of it, but for erosion.
enum class DrawnBy { llvmpipe, another_llvmpipe, any_driver };

/// Fails the test unless `drawn` is that picture, as nearly as that driver may draw it.
void expect_frozen(const Image& drawn, const std::filesystem::path& picture, DrawnBy driver = DrawnBy::any_driver);

}  // namespace cellsmith::test
