#pragma once

#include "editor/app.hpp"
#include "editor/model/change_watch.hpp"

namespace cellsmith::editor {

/// Follows changes to the open document's file, to every shader and image that it uses, and to the code being typed.
class HotReload {
 public:
  /// Seconds from the last key stroke to the compile.
  static constexpr double typing_delay = 0.3;

  explicit HotReload(std::filesystem::path shader_folder);

  /// Call several times a second. Returns whether anything has changed.
  bool update(App& app, double time);

 private:
  bool follow_shaders(App& app, double time);
  bool follow_document(App& app, double time);

  std::filesystem::path shader_folder_;
  size_t folder_stamp_;
  ChangeWatch shaders_;
  ChangeWatch document_;
  std::map<std::string, std::string> compiled_drafts_;
};

}  // namespace cellsmith::editor
