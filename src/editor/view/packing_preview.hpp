#pragma once

#include <memory>

#include "editor/view/worker.hpp"
#include "export/plane_job.hpp"
#include "gl/texture.hpp"

namespace cellsmith::editor {

/// Small pictures of what an export's images will hold. They are drawn on another thread, and packed by the code that
/// packs the files.
class PackingPreview {
 public:
  /// `document` must miss no file.
  PackingPreview(Workers& workers, Document document, Moment moment);

  /// Starts afresh if the files would look different. A volume shows its middle slice, and a cube map its front face.
  void aim(glm::ivec2 export_size, NormalConvention normal, bool cube = false);

  /// One channel is grey, and a fourth is the alpha. Null until all that they take from has been drawn, and for good if
  /// that cannot be.
  std::shared_ptr<gl::Texture> picture(const std::vector<Channel>& channels);

  /// Of every picture.
  glm::ivec2 size() const { return size_; }

 private:
  std::shared_ptr<gl::Texture> packed(const std::vector<Channel>& channels) const;
  void draw(const Plane& plane);

  Document document_;
  Moment moment_;
  glm::ivec2 size_{0, 0};
  NormalConvention normal_ = NormalConvention::opengl;
  bool drawing_ = false;
  std::set<Plane> failed_;
  Band planes_;
  std::map<std::string, std::shared_ptr<gl::Texture>> pictures_;  ///< By their channels, as they are spelt.
  Worker worker_;
};

}  // namespace cellsmith::editor
