#pragma once

#include "cellsmith/glsl/library.hpp"
#include "cellsmith/render/image.hpp"
#include "gl/program.hpp"
#include "gl/texture.hpp"
#include "glsl/compose/program_text.hpp"
#include "render/moment.hpp"
#include "render/recent_cache.hpp"
#include "render/rect.hpp"

namespace cellsmith {

/// Where a target lies in a picture, and when: the uniforms of shaders/passes/tile.glsl.
struct Placement {
  glm::ivec2 origin{0, 0};
  glm::ivec2 resolution{1, 1};
  Moment moment;
  glm::vec2 sample{0, 0};
};

/// What every pass shares: the shader files, compiled programs, cached textures and the quad.
class Pipeline {
 public:
  explicit Pipeline(ShaderLibrary library);

  const ShaderLibrary& library() const { return library_; }
  const Catalog& catalog() const { return library_.catalog(); }

  /// Swaps in edited shader files. Only the programs whose text has changed will be compiled again.
  void reload(ShaderLibrary library);

  /// Rises with each reload, after which nothing drawn before can be trusted.
  int revision() const { return revision_; }

  /// How many programs have been compiled so far.
  int compilations() const { return compilations_; }

  /// Each compiles its program if need be and makes it current, and the first also uploads the
  /// shader's numbers and binds its images, from texture unit 1 on. The reference is good until the next call. Throws
  /// Error with file and line.
  const gl::Program& use(const Shader& shader, const Placement& placement = {});
  const gl::Program& use_pass(const std::string& fragment_file, const std::string& vertex_file = "passes/quad.vert");

  static void place(const gl::Program& program, const Placement& placement);

  /// Runs the current program over an area of the targets, which may have null gaps.
  void draw(std::span<const gl::Texture* const> targets, Rect area);
  void draw(const gl::Texture& target, Rect area);

  /// Binds the targets for calls that go straight to GL.
  void bind_targets(std::span<const gl::Texture* const> targets);
  void bind_target(const gl::Texture& target);

  /// Draws the four-vertex strip over the viewport of whatever is bound.
  void draw_quad() const;

  /// Copies an area of a texture to `at` in an image, keeping as many channels as the image has.
  void read(const gl::Texture& source, Rect area, Image& image, glm::ivec2 at = {0, 0});

  /// Fields and reliefs that were drawn before, by everything that went into them.
  RecentCache<gl::Texture>& textures() { return textures_; }

  /// Octave means that were measured before.
  RecentCache<double>& means() { return means_; }

 private:
  const gl::Program& use_program(const ProgramText& text);
  void bind_images(const Shader& shader, const gl::Program& program);

  ShaderLibrary library_;
  int revision_ = 0;
  int compilations_ = 0;
  RecentCache<gl::Program> programs_by_composed_text_;
  RecentCache<gl::Program> programs_by_expanded_text_;
  RecentCache<gl::Texture> textures_;
  std::map<std::string, gl::Texture> images_;  ///< By path.
  RecentCache<double> means_;
  gl::Framebuffer framebuffer_;
  gl::Buffer numbers_;
  gl::Buffer corners_;
  gl::VertexArray quad_;
};

}  // namespace cellsmith
