#pragma once

#include <filesystem>
#include <memory>

#include "cellsmith/document/document.hpp"
#include "cellsmith/glsl/library.hpp"
#include "cellsmith/render/image.hpp"
#include "cellsmith/render/lit_view.hpp"

namespace cellsmith {

class Pipeline;

/// Which way green points in a normal map.
enum class NormalConvention { opengl, directx };

struct RenderOptions {
  double time = 0;  ///< In seconds.
  NormalConvention normal = NormalConvention::opengl;
  Section section;
};

/// A layer's feature points, before warp, in the units of its distances. The origin is top left and y runs down.
struct FeaturePoints {
  glm::dvec2 period;  ///< The picture's extent.
  glm::dvec2 cell_size;
  std::vector<glm::dvec2> points;
  std::vector<glm::dvec2> cell_corners;  ///< The top left of each point's cell.

  /// Free points have these in place of corners.
  std::vector<int> numbers;              ///< Of each point, as `PointEdits` has them.
  std::vector<glm::dvec2> inner_points;  ///< Those of a second level.
  std::vector<int> inner_numbers;        ///< For each of those, the number of the point whose cell it splits.
};

/// The same in three dimensions, in cells. A volume's start at its first corner, and a sphere's at its centre.
struct SolidPoints {
  glm::dvec3 period;  ///< The volume's extent, or the sphere's radius along each axis.
  std::vector<glm::dvec3> points;
};

/// Has every Renderer of the process keep its compiled programs in this folder, up to 128 MiB, and load them from there
/// in later runs. An empty path ends that. Without this call none is written to the disk.
void keep_programs_in(const std::filesystem::path& folder);

/// Turns documents into pixels. An OpenGL 3.3 context must be current for all of its life.
/// Programs are cached by structure, so reuse one renderer. Every call throws Error for an invalid
/// document or a shader that does not compile.
class Renderer {
 public:
  explicit Renderer(ShaderLibrary library = ShaderLibrary());
  ~Renderer();

  const Catalog& catalog() const;

  /// One map at the document's size, or of a volume or a sphere the section in `options`.
  Image render(const Document& document, Map map, const RenderOptions& options = {});

  /// The material on a shape, in sRGB, as the editor shows it.
  Image render_lit(const Document& document, const LitView& view, glm::ivec2 size, double time = 0,
                   const LitFiles& files = {});

  /// Read back from the shader that draws them. Throws Error for a source that has none, or more than 2048 x 2048.
  FeaturePoints feature_points(const Document& document, size_t layer, double time = 0);

  /// Likewise for a volume, or for a sphere those within three cells of its surface.
  SolidPoints solid_points(const Document& document, size_t layer, double time = 0);

  /// For the library's own parts. Not a stable interface.
  Pipeline& pipeline() { return *pipeline_; }

 private:
  std::unique_ptr<Pipeline> pipeline_;
};

}  // namespace cellsmith
