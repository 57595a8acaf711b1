#pragma once

#include <glm/vec2.hpp>

#include <filesystem>

namespace cellsmith {

enum class Shape { plane, sphere, cube, cylinder };

/// The built-in environments, which light a material and which it mirrors.
enum class Lighting { studio, sky, sunset, interior };

/// How a volume is ray-marched. Its density is its height times its opacity.
enum class VolumeStyle {
  automatic,  ///< A solid if a layer writes roughness or metallic, and otherwise a cloud.
  cloud,
  solid,
};

/// A lit view of a material. Angles are in degrees. A sphere is shown on a globe and a volume in its box, whatever the
/// shape.
struct LitView {
  Shape shape = Shape::sphere;
  glm::vec2 orbit{0, 0};     ///< The camera's turn and rise, from the shape's usual view.
  glm::vec2 light{-48, 38};  ///< The light's turn and rise, from the camera. The environment goes with it.
  float zoom = 1;
  float displacement = 1;  ///< The share of the material's depth that moves the surface.
  int repeat = 1;          ///< Tiles across the plane, a face of the cube or a volume, or half round the sphere.
  Lighting lighting = Lighting::studio;
  VolumeStyle style = VolumeStyle::automatic;
  float density = 1;         ///< Of a cloud, as a multiple of the usual.
  float threshold = 0.5F;    ///< The density at which a solid begins.
  float cutaway = 0;         ///< The share of a volume's width that is cut from its nearest upper corner.
  bool from_inside = false;  ///< Looks out from a sphere's centre, as at a sky.
  bool operator==(const LitView&) const = default;
};

/// Files of one's own for a lit view. Each that is not empty takes the place of the view's choice.
struct LitFiles {
  std::filesystem::path environment;  ///< An equirectangular .hdr or .exr.
  std::filesystem::path mesh;         ///< A Wavefront .obj.
};

}  // namespace cellsmith
