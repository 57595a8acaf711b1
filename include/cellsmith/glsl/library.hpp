#pragma once

#include <filesystem>

#include "cellsmith/document/catalog.hpp"

namespace cellsmith {

class UserFiles;

/// The shader files at one moment, with the sources, filters and tone steps that they describe. A file of the user's is
/// read when a document first names it, so make a new library to see it changed.
class ShaderLibrary {
 public:
  /// The files built into the program, each replaced by the one at the same place under `folder`,
  /// and joined by that folder's others. Throws Error for a faulty annotation.
  explicit ShaderLibrary(const std::filesystem::path& folder = {});

  /// The text of a file such as "lib/grid.glsl", or null.
  const std::string* find(std::string_view path) const;

  /// Takes over the sources, filters and tone steps that `earlier` has and this lacks, so that a file
  /// which is deleted, or missing for a moment, does not strand the documents that use it.
  void keep_operators_of(const ShaderLibrary& earlier);

  /// A copy that will read the user's files anew. Unlike a plain copy, it may be used on another thread.
  ShaderLibrary afresh() const;

  const Catalog& catalog() const { return catalog_; }

  /// For the library's own parts. Not a stable interface.
  UserFiles& user_files() const { return *user_files_; }
  const std::vector<std::filesystem::path>& folder_files() const { return folder_files_; }

 private:
  void adopt(std::shared_ptr<UserFiles> user_files);
  void describe_operators();

  std::map<std::string, std::string, std::less<>> files_;
  std::vector<std::filesystem::path> folder_files_;  ///< Those that were read from the folder.
  std::shared_ptr<UserFiles> user_files_;
  Catalog catalog_;
};

/// Changes whenever a shader file under `folder` is written, replaced, added or removed. Cheap enough to poll.
size_t shader_folder_stamp(const std::filesystem::path& folder);

}  // namespace cellsmith
