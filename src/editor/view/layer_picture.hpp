#pragma once

#include "render/pass_runner.hpp"

namespace cellsmith::editor {

/// One layer's value in grey, drawn in short steps. Beside the programs of its noise it needs only one small one.
class LayerPicture {
 public:
  /// Throws Error for an invalid document.
  LayerPicture(Pipeline& pipeline, const Document& document, size_t layer, glm::ivec2 size, Moment moment = {});

  const Plan& plan() const { return runner_.plan(); }

  /// Equal for two of one size whenever they would draw the same.
  Key fingerprint() const { return fingerprint_; }

  /// Null until the last step. Throws Error.
  std::shared_ptr<gl::Texture> step();

 private:
  PassRunner runner_;
  Moment moment_;
  Key fingerprint_;
  Tiling tiling_;
  Image values_;
};

}  // namespace cellsmith::editor
