#pragma once

#include "render/baked_material.hpp"
#include "render/lit_geometry.hpp"
#include "render/lit_shot.hpp"
#include "stage/stage.hpp"

namespace cellsmith {

/// Draws a material's maps on a shape, a mesh, a globe or the sky, into whatever is bound.
class LitShape {
 public:
  enum class Shading {
    lit,
    places,  ///< As shaders/passes/lit_place.frag has them. Only for a plane's material.
  };

  explicit LitShape(Pipeline& pipeline) : pipeline_(pipeline) {}

  /// It takes the place of the view's shape, unless it is null.
  void set_mesh(const Mesh* mesh);

  /// Drops any work in progress.
  void restart() { drawn_ = 0; }

  /// Draws for as long as the time slice lasts. True once it is complete; until then, ask again. The work is cut by
  /// triangles, since each band of rows would repeat all the vertices. The environment must be bound.
  bool step(BakedMaterial& material, const LitShot& shot, const EnvironmentMap& environment, const Pacer::Cost& cost,
            Shading shading = Shading::lit);

 private:
  bool draw_triangles(const gl::Program& program, const LitGeometry& geometry, int faces, int pixels,
                      const Pacer::Cost& cost);

  Pipeline& pipeline_;
  std::optional<LitGeometry> own_mesh_;
  std::map<Key, LitGeometry> grids_;  ///< By their quads.
  int drawn_ = 0;                     ///< Triangles, over all the faces.
};

}  // namespace cellsmith
