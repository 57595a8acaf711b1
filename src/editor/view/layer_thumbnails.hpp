#pragma once

#include "editor/model/value_spread.hpp"
#include "editor/view/layer_picture.hpp"
#include "editor/view/shader_precompiler.hpp"

namespace cellsmith::editor {

/// A thumbnail of each layer's value, and a histogram of each that was selected. They share the preview's programs.
class LayerThumbnails {
 public:
  explicit LayerThumbnails(Pipeline& pipeline, PlanReady ready = always_ready)
      : pipeline_(pipeline), ready_(std::move(ready)) {}

  /// Keeps each thumbnail with its layer as layers come, go and move. Call it before the others, which go by position.
  void follow(const std::vector<Layer>& layers);

  /// Does one short step towards a thumbnail that may be out of date, or else the histogram if that is allowed.
  /// False if there is nothing to do now. A layer that cannot be drawn keeps its old picture.
  bool update(const Document& document, size_t selected, bool histogram_too);

  /// Drops the pictures, which are of another document.
  void forget();

  /// Each is empty until it has been drawn.
  const std::shared_ptr<gl::Texture>& thumbnail(size_t layer) const { return thumbnails_.at(layer).texture; }
  const std::optional<Histogram>& histogram(size_t layer) const { return thumbnails_.at(layer).histogram; }

 private:
  struct Thumbnail {
    std::optional<Key> shows;
    bool checked = false;  ///< Against the document as it now is.
    std::shared_ptr<gl::Texture> texture;
    std::optional<Histogram> histogram;
    bool counted = false;  ///< Whether the histogram is of what it shows.
  };

  DrawStep redraw(size_t layer);
  DrawStep count(size_t layer);

  void drop_unfinished();

  Pipeline& pipeline_;
  PlanReady ready_;
  int revision_ = 0;
  Document document_;
  std::optional<size_t> in_hand_;  ///< The layer that the next two are at work on.
  std::optional<LayerPicture> drawing_;
  std::optional<PassRunner> counting_;
  std::vector<Layer> layers_;
  std::vector<Thumbnail> thumbnails_;  ///< One for each of those.
};

}  // namespace cellsmith::editor
