#pragma once

#include "editor/model/value_spread.hpp"
#include "render/job.hpp"

namespace cellsmith::editor {

/// Draws a sample of a layer's raw values. Throws Error.
ValueSpread measure_layer(Pipeline& pipeline, const Document& document, size_t layer);

/// A thumbnail of each layer's value, and a histogram of each that was selected. They share the preview's programs.
class LayerThumbnails {
 public:
  explicit LayerThumbnails(Pipeline& pipeline) : pipeline_(pipeline) {}

  /// Keeps each thumbnail with its layer as layers come, go and move. Call it before the others, which go by position.
  void follow(const std::vector<Layer>& layers);

  /// Redraws one thumbnail that is out of date, or else the histogram if that is allowed.
  /// False if there was nothing to do. A layer that cannot be drawn keeps its old picture.
  bool update(const Document& document, size_t selected, bool histogram_too);

  /// Drops the pictures, which are of another document.
  void forget();

  /// Each is empty until it has been drawn.
  const std::shared_ptr<gl::Texture>& thumbnail(size_t layer) const { return thumbnails_.at(layer).texture; }
  const std::optional<Histogram>& histogram(size_t layer) const { return thumbnails_.at(layer).histogram; }

 private:
  struct Thumbnail {
    Document shows;
    std::shared_ptr<gl::Texture> texture;
    std::optional<Histogram> histogram;
    bool counted = false;  ///< Whether the histogram is of what it shows.
  };

  void draw(Thumbnail& thumbnail);

  Pipeline& pipeline_;
  int revision_ = 0;
  std::vector<Layer> layers_;
  std::vector<Thumbnail> thumbnails_;  ///< One for each of those.
};

}  // namespace cellsmith::editor
