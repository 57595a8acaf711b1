#pragma once

#include <array>

#include "cellsmith/render/renderer.hpp"
#include "render/relief.hpp"

namespace cellsmith {

struct JobOptions {
  std::optional<glm::ivec2> resolution;  ///< For a preview that is smaller than the document.
  Moment moment;
  NormalConvention normal = NormalConvention::opengl;
  glm::ivec2 tile_size{512, 512};
  int relief_width = 512;  ///< Only drafts may change it: it is part of how occlusion looks.
  bool keep_fields = false;
};

/// The one render path, behind both the preview and every file: some maps of a document, drawn a
/// tile at a time. The stack is evaluated once for all of them.
class Job {
 public:
  /// Throws Error for an invalid document.
  Job(Pipeline& pipeline, Document document, std::vector<Map> maps, const JobOptions& options);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  glm::ivec2 resolution() const { return resolution_; }
  std::vector<Rect> tiles() const { return tiles_of(resolution_, options_.tile_size); }

  /// Does one short step of what must precede `map`, for callers that stay responsive. True once
  /// there is nothing left. The calls below do whatever remains themselves.
  bool prepare(Map map);

  /// Evaluates the stack over a tile, which may lie outside the picture.
  void evaluate(Rect tile);

  /// Draws a map of the tile last evaluated to `at` in the destination. One-channel maps fill every channel.
  void finish(Map map, const gl::Texture& destination, glm::ivec2 at);

  /// Copies a map of the tile last evaluated to `at` in the image.
  void read(Map map, Image& image, glm::ivec2 at);

 private:
  Pipeline& pipeline_;
  Document document_;
  std::vector<Map> maps_;
  JobOptions options_;
  glm::ivec2 resolution_;
  int apron_;  ///< Pixels evaluated round each tile, for the normal map's differences.
  StackPass stack_;
  std::optional<Relief> relief_;
  std::array<std::optional<gl::Texture>, surface_targets> surface_;
  std::array<const gl::Texture*, surface_targets> targets_{};
  std::map<int, gl::Texture> staging_;  ///< By channel count.
  Rect tile_;
};

}  // namespace cellsmith
