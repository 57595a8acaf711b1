#pragma once

#include "glsl/compose/pass_shader.hpp"
#include "render/field_pass.hpp"

namespace cellsmith {

/// Draws a document's layers and stacks them into written maps, a tile at a time.
class StackPass {
 public:
  /// The document must be valid and outlive the pass. `keep_fields` is for pictures that will be drawn again after an
  /// edit.
  StackPass(Pipeline& pipeline, const Document& document, std::span<const Map> maps, glm::ivec2 resolution,
            Moment moment, bool keep_fields);

  /// Readies one more program, so that a caller can stay responsive between them. True once all are ready.
  bool prepare();

  /// Sums `samples` samples of each pixel of `tile` into the targets that `slot_of` names, from their corner.
  void draw(Rect tile, int samples, std::span<const gl::Texture* const> targets);

 private:
  std::vector<FieldPass::Tile> draw_fields(glm::ivec2 size);

  Pipeline& pipeline_;
  const Document& document_;
  Placement placement_;
  bool keep_fields_;
  Stack stack_;
  std::vector<FieldPass> fields_;
  bool ready_ = false;
};

/// Numbers that are equal for two documents whenever a written map is the same in both.
class Fingerprints {
 public:
  Fingerprints(const Document& document, const Catalog& catalog) : document_(document), catalog_(catalog) {}

  size_t of(Map map);

 private:
  const Document& document_;
  const Catalog& catalog_;
  std::map<size_t, std::string> fields_;
  std::map<Map, size_t> maps_;
};

}  // namespace cellsmith
