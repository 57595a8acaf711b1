#pragma once

#include "base/rect.hpp"
#include "cellsmith/glsl/library.hpp"
#include "cellsmith/render/image.hpp"
#include "gl/program.hpp"
#include "gl/texture.hpp"
#include "glsl/compose/program_text.hpp"
#include "plan/moment.hpp"
#include "render/buffer_frame.hpp"
#include "render/loop_watch.hpp"
#include "render/number_rows.hpp"
#include "render/pacer.hpp"
#include "render/recent_cache.hpp"
#include "render/samplers.hpp"
#include "render/time_slice.hpp"

namespace cellsmith {

/// Where a target lies in a picture, and when: the uniforms of shaders/passes/tile.glsl.
struct Placement {
  glm::ivec2 origin{0, 0};
  glm::ivec2 resolution{1, 1};
  Moment moment;
  glm::vec2 sample{0, 0};
};

/// A program, and what it has been seen to take.
struct TimedProgram {
  gl::Program program;
  Pacer::Cost cost = std::make_shared<DrawCost>();
  Key numbers = 0;  ///< Those that it was last used with, if it holds a user's loops.
};

/// A shader that is compiled, with its numbers and its images. It outlives a reload.
struct LoadedShader {
  struct Image {
    SampledImage wanted;
    std::shared_ptr<gl::Texture> texture;  ///< Black for a buffer.
  };

  std::shared_ptr<TimedProgram> program;
  std::shared_ptr<const NumberRows> rows;
  Key rows_key = 0;
  std::map<std::string, Image> images;  ///< By sampler.
  std::vector<std::string> blank_samplers;
  std::vector<std::shared_ptr<const BufferShaders>> buffers;
  ImportsWithLoops loops;

  /// Infinite until it has been drawn.
  double seconds_per_pixel() const { return program->cost->seconds_per_pixel(); }
};

/// What every pass shares: the shader files, compiled programs, cached textures and the quad. Each cache has a
/// budget.
class Pipeline {
 public:
  explicit Pipeline(ShaderLibrary library);

  const ShaderLibrary& library() const { return library_; }
  const Catalog& catalog() const { return library_.catalog(); }

  /// Swaps in edited shader files. Only the programs whose text has changed will be compiled again.
  void reload(ShaderLibrary library);

  /// Says that nobody will look at what is drawn, so that no image need be loaded.
  void draw_only_to_compile() { only_compiles_ = true; }
  bool only_compiles() const { return only_compiles_; }

  /// Whether it takes the ways that are quick only in llvmpipe, as it does there from the start. They draw the same.
  bool tuned_for_llvmpipe() const { return tuned_for_llvmpipe_; }
  void draw_as_on_a_gpu() { tuned_for_llvmpipe_ = false; }

  /// Leaves the dead code in the programs that it compiles from now on. They draw the same.
  void compile_as_written() { specialises_ = false; }

  /// Rises with each reload, after which nothing drawn before can be trusted.
  int revision() const { return revision_; }

  /// How many programs have been compiled so far, or loaded from a binary.
  int compilations() const { return compilations_; }

  /// Rises with the work done on shaders' buffers, which like compiling is the same for a picture of any size.
  int buffer_steps() const { return buffer_steps_; }

  /// The frame that the last such step reached, and the one that it was on the way to.
  glm::ivec2 buffer_progress() const { return buffer_progress_; }

  void count_buffer_step(glm::ivec2 progress) {
    ++buffer_steps_;
    buffer_progress_ = progress;
  }

  /// Compiles its program and decodes its images, unless they are cached. Throws Error, with file and line.
  LoadedShader load(const Shader& shader);

  /// Makes its program current, and binds its numbers, and its images from texture unit 1 on. `frames` has one for
  /// each of its sets of buffers, which otherwise read black.
  const gl::Program& use(const LoadedShader& shader, const Placement& placement = {},
                         const std::vector<const BufferFrame*>& frames = {});

  /// Both compile the program if need be and make it current. The reference is good until the next call.
  const gl::Program& use(const Shader& shader) { return use(load(shader)); }
  const gl::Program& use_pass(const std::string& fragment_file, const std::string& vertex_file = "passes/quad.vert");

  /// Of the current program. Infinite until it has been drawn.
  double seconds_per_pixel() const { return cost_->seconds_per_pixel(); }

  static void place(const gl::Program& program, const Placement& placement);

  /// Runs the current program over an area of the targets, which may have null gaps, in as many pieces as its time asks
  /// for.
  void draw(std::span<const gl::Texture* const> targets, Rect area);
  void draw(const gl::Texture& target, Rect area);

  /// The same for the shader in use, which may be a user's. Throws ShaderError if one of its loops is cut short.
  void draw(const LoadedShader& shader, const gl::Texture& target, Rect area);

  /// Sets them to zero, which a new texture need not be.
  void clear(std::span<const gl::Texture* const> targets);
  void clear(const gl::Texture& target);

  /// Binds the targets for calls that go straight to GL.
  void bind_targets(std::span<const gl::Texture* const> targets);
  void bind_target(const gl::Texture& target);

  /// Draws the four-vertex strip over the viewport of whatever is bound. Anything heavy must go through the pacer.
  void draw_quad() const;

  Pacer& pacer() { return pacer_; }
  TimeSlice& time_slice() { return time_slice_; }

  /// Copies an area of a texture to `at` in an image, keeping as many channels as the image has.
  void read(const gl::Texture& source, Rect area, Image& image, glm::ivec2 at = {0, 0});

  /// Noises and reliefs that a preview has drawn, by everything that went into them.
  RecentCache<gl::Texture>& textures() { return textures_; }

  /// The same for drafts, of which a drag makes so many that they would push out all else.
  RecentCache<gl::Texture>& draft_textures() { return draft_textures_; }

  /// Octave means that were measured before.
  RecentCache<double>& means() { return means_; }

  /// Frames of shaders' buffers that were asked for, from which later ones can go on.
  RecentCache<BufferFrame>& buffer_frames() { return buffer_frames_; }

  /// The tables of free points, and the steps on the way to them, whose keys tell their types.
  RecentCache<gl::Texture>& point_tables() { return point_tables_; }
  RecentCache<void>& free_points() { return free_points_; }

 private:
  std::shared_ptr<TimedProgram> program_for(const ProgramText& text);
  const gl::Program& make_current(const TimedProgram& timed);
  gl::Texture upload_image(const std::string& path, ImageUse use);
  std::shared_ptr<gl::Texture> image_at(const std::string& path, ImageUse use);

  ShaderLibrary library_;
  bool only_compiles_ = false;
  bool tuned_for_llvmpipe_;
  bool specialises_ = true;
  int revision_ = 0;
  int compilations_ = 0;
  int buffer_steps_ = 0;
  glm::ivec2 buffer_progress_{0, 0};
  RecentCache<Key> expansions_;         ///< From a program's composed text to its expanded one.
  RecentCache<TimedProgram> programs_;  ///< By expanded text.
  RecentCache<gl::Texture> textures_;
  RecentCache<gl::Texture> draft_textures_;
  RecentCache<gl::Texture> images_;  ///< They outlive a reload, unless their files have changed.
  RecentCache<double> means_;
  RecentCache<gl::Texture> point_tables_;
  RecentCache<void> free_points_;
  RecentCache<BufferFrame> buffer_frames_;
  Pacer pacer_;
  TimeSlice time_slice_;
  Pacer::Cost cost_ = std::make_shared<DrawCost>();  ///< Of the current program.
  Samplers samplers_;
  LoopWatch loop_watch_;
  gl::Framebuffer framebuffer_;
  std::shared_ptr<const NumberRows> rows_;  ///< Of the shader in use.
  gl::Buffer corners_;
  gl::VertexArray quad_;
};

}  // namespace cellsmith
