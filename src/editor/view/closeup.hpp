#pragma once

#include "base/diagnostic.hpp"
#include "editor/view/map_view.hpp"
#include "editor/view/scene.hpp"

namespace cellsmith::editor {

/// A small square of a map. Its textures have a border of one pixel, so that filtering shows no joins.
struct MapPatch {
  Map map;
  glm::ivec2 resolution;  ///< Of the whole picture.
  Rect area;
  glm::ivec2 copy;  ///< Which repeat of the picture it is seen in.
  std::shared_ptr<gl::Texture> pixels;
  std::shared_ptr<gl::Texture> marks;  ///< Null if there are none.
  bool operator==(const MapPatch&) const = default;
};

/// Draws what is in sight of a map that is magnified past the preview's size. It halves the document's size only while
/// that still fills every pixel of the window, so past a zoom of one half it has the pixels of the file.
class Closeup {
 public:
  explicit Closeup(Pipeline& pipeline);

  /// Says what is wanted, in each frame. A change of scene is answered by a coarse draft, for which later ones wait.
  void look(const Scene& scene, const Sight& sight);

  /// Readies one program, or draws a little.
  void step();

  bool busy() const { return !wanted_.empty() || behind_; }

  /// Whether what is shown is still of an earlier scene.
  bool drafting() const { return drafting_; }

  /// To be painted over the preview, in this order.
  const std::vector<MapPatch>& patches() const { return shown_; }

  /// Rises whenever those change.
  int pictures() const { return pictures_; }

  /// The finest of those that holds a place in the picture, or null.
  const MapPatch* patch_at(glm::dvec2 uv) const;

  /// The size that it shows the picture at, unless the preview's is enough.
  std::optional<glm::ivec2> resolution() const;

  const std::vector<Diagnostic>& faults() const { return faults_; }

 private:
  /// What the patches of one level show, once it has been planned.
  struct Contents {
    Key map;
    std::optional<Key> marks;
  };

  struct LevelJob {
    LevelJob(Pipeline& pipeline, const Scene& scene, const JobOptions& options);
    Job job;
    Marker marker;
  };

  glm::ivec2 resolution_at(int level) const;
  std::vector<MapPatch> patches_at(int level);
  void gather();
  void show(std::vector<MapPatch> patches);
  void draw_part();

  Pipeline& pipeline_;
  Scene scene_{.shader_revision = -1};
  Sight sight_;
  std::optional<int> level_;  ///< How many times the document's size is halved.
  bool drafting_ = false;
  bool behind_ = false;
  double changed_at_ = 0;
  std::vector<Diagnostic> faults_;

  RecentCache<gl::Texture> kept_;
  std::map<int, Contents> contents_;  ///< By the width of the level.
  std::vector<MapPatch> shown_;
  int pictures_ = 0;
  std::vector<MapPatch> wanted_;  ///< The most urgent first.
  std::optional<LevelJob> drawing_;
  std::optional<MapPatch> in_hand_;
  Tiling parts_;  ///< Of that patch's textures.
};

}  // namespace cellsmith::editor
