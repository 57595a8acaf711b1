#pragma once

#include <array>

#include "render/job.hpp"

namespace cellsmith::editor {

/// How a layer's raw values are spread.
struct Histogram {
  Interval span;                 ///< What the bars cover: 0 to 1, and whatever the values reach beyond that.
  Interval bulk;                 ///< All but the rarest values at each end.
  std::array<float, 64> bars{};  ///< The tallest is 1.
};

Histogram histogram_of(std::vector<float> values);

/// A thumbnail of each layer's value, and a histogram of the selected one's. They share the preview's programs.
class LayerThumbnails {
 public:
  explicit LayerThumbnails(Pipeline& pipeline) : pipeline_(pipeline) {}

  /// Redraws one thumbnail that is out of date, or else the histogram if that is allowed.
  /// False if there was nothing to do. A layer that cannot be drawn keeps its old picture.
  bool update(const Document& document, size_t selected, bool histogram_too);

  /// Drops the pictures, which are of another document.
  void forget() { thumbnails_.clear(); }

  /// Null until it has been drawn.
  std::shared_ptr<gl::Texture> thumbnail(size_t layer) const;
  const std::optional<Histogram>& histogram() const { return histogram_; }

 private:
  struct Thumbnail {
    Document shows;
    std::shared_ptr<gl::Texture> texture;
  };

  void draw(Thumbnail& thumbnail);
  void count(const Document& alone);

  Pipeline& pipeline_;
  int revision_ = 0;
  std::vector<Thumbnail> thumbnails_;
  Document counted_;
  std::optional<Histogram> histogram_;
};

}  // namespace cellsmith::editor
