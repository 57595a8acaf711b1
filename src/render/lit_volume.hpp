#pragma once

#include <array>
#include <map>

#include "render/baked_material.hpp"
#include "render/lit_shot.hpp"
#include "stage/environment.hpp"

namespace cellsmith {

/// Ray-marches a baked volume. It keeps the light that reaches each place, from the sun and from the sky, for as long
/// as that stays the same.
class LitVolume {
 public:
  explicit LitVolume(Pipeline& pipeline) : pipeline_(pipeline) {}

  /// Carries the light through a few more slices, for which it binds targets of its own. True once it is through all.
  bool prepare(const BakedVolume& volume, const LitView& view, LitQuality quality, const EnvironmentMap& environment);

  /// Does what is left of that. It then makes the program current that draws `tile` of a
  /// picture of `size`, with colours that are multiplied by their alpha.
  void use(const BakedMaterial& material, const BakedVolume& volume, const LitView& view, LitQuality quality,
           const EnvironmentMap& environment, glm::ivec2 size, Rect tile);

 private:
  /// A cube round the volume, whose slices face the light.
  struct Light {
    explicit Light(int side);
    gl::VolumeTexture texture;
    std::array<gl::Texture, 2> slices;
    glm::mat4 from_light{1};
    Key holds = 0;
    int slices_done = 0;
  };

  /// `spread` is how far scattered light strays in crossing the cube, as a share of its side.
  bool shine(int side, const BakedVolume& volume, const LitView& view, glm::vec3 towards_light, float spread);

  Pipeline& pipeline_;
  std::map<int, Light> lights_;  ///< By side.
};

}  // namespace cellsmith
