#include "render/pipeline.hpp"

#include <array>
#include <utility>

#include "base/fail.hpp"
#include "cellsmith/document/limits.hpp"
#include "gl/driver.hpp"
#include "glsl/compose/expanded_shader.hpp"
#include "glsl/library/user_files.hpp"
#include "glsl/text/specialise.hpp"
#include "plan/plan.hpp"
#include "render/glsl_version.hpp"
#include "render/program_store.hpp"
#include "render/sampled_images.hpp"

namespace cellsmith {
namespace {

constexpr size_t most_programs = 256;
constexpr size_t most_means = 1024;
/// Enough for every noise of a heavy material at 1024 x 1024 with four samples.
constexpr size_t texture_budget = 384 << 20;
/// The same at 724 x 724 with one.
constexpr size_t draft_budget = 128 << 20;
/// Enough for a photograph of 4096 x 4096 and a few smaller ones.
constexpr size_t image_budget = 256 << 20;
/// Enough for a few tables of the most points that a layer can have, and for 30 rounds of relaxing those.
constexpr size_t point_table_budget = 64 << 20;
constexpr size_t free_point_budget = 64 << 20;
/// Enough for 16 frames of one buffer of 1024 x 1024.
constexpr size_t buffer_frame_budget = 256 << 20;

/// No pass binds a texture from here on, and OpenGL 3.3 has 48 units.
constexpr int first_blank_unit = 32;
constexpr int row_unit = 47;
static_assert(first_blank_unit + limits::images <= row_unit);

/// The position, the fragment's coordinate and the two rows of quad.glsl come first.
size_t spare_varying_rows() {
  return std::min(gl::limit(GL_MAX_VERTEX_OUTPUT_COMPONENTS), gl::limit(GL_MAX_FRAGMENT_INPUT_COMPONENTS)) / 4 - 4;
}

ShaderText including(const std::string& file) { return {fmt::format("#include \"{}\"\n", file)}; }

}  // namespace

Pipeline::Pipeline(ShaderLibrary library)
    : library_(std::move(library)),
      tuned_for_llvmpipe_(gl::is_llvmpipe()),
      expansions_(most_programs),
      programs_(most_programs),
      textures_(texture_budget),
      draft_textures_(draft_budget),
      images_(image_budget),
      means_(most_means),
      point_tables_(point_table_budget),
      free_points_(free_point_budget),
      buffer_frames_(buffer_frame_budget) {
  constexpr std::array<float, 8> corners{-1, -1, 1, -1, -1, 1, 1, 1};
  glBindVertexArray(quad_.id());
  glBindBuffer(GL_ARRAY_BUFFER, corners_.id());
  glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners.data(), GL_STATIC_DRAW);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
  glEnableVertexAttribArray(0);
  // Drivers may dither 8-bit targets unless told not to, and the preview must equal the file.
  glDisable(GL_DITHER);
}

void Pipeline::reload(ShaderLibrary library) {
  library_ = std::move(library);
  ++revision_;
  expansions_.clear();
  textures_.clear();
  draft_textures_.clear();
  means_.clear();
  buffer_frames_.clear();
  buffer_progress_ = {0, 0};
}

std::shared_ptr<TimedProgram> Pipeline::program_for(const ProgramText& text) {
  const Key composed = key_of(text);
  const std::shared_ptr<Key> known = expansions_.find(composed);
  std::shared_ptr<TimedProgram> program = known ? programs_.find(*known) : nullptr;
  if (program) return program;

  const ExpandedShader vertex(text.vertex, library_);
  const ExpandedShader fragment(text.fragment, library_, highest_glsl_version);
  const Key expanded = key_of(vertex.text(), fragment.text());
  expansions_.insert(composed, std::make_shared<Key>(expanded));
  program = programs_.find(expanded);
  if (program) return program;
  // A user's shader is compiled whole, so that its faults show wherever they lie.
  const bool built_in = text.fragment.imports.empty();
  const auto shortened = [&](const std::string& stage) { return specialises_ ? specialised(stage) : stage; };
  try {
    program = std::make_shared<TimedProgram>(TimedProgram{
        shared_programs().build(shortened(vertex.text()), built_in ? shortened(fragment.text()) : fragment.text())});
  } catch (const gl::BuildFailure& failure) {
    throw ShaderError("a shader does not compile:",
                      (failure.stage == GL_VERTEX_SHADER ? vertex : fragment).explain(failure.log));
  }
  ++compilations_;
  programs_.insert(expanded, program);
  return program;
}

gl::Texture Pipeline::upload_image(const std::string& path, ImageUse use) {
  constexpr std::array<GLubyte, 4> black{0, 0, 0, 255};
  if (path.empty()) return {{1, 1}, GL_RGBA8, black.data()};
  UserFiles& files = library_.user_files();
  return only_compiles_ ? stand_in_for_image(files.sound_image(path).facts, use)
                        : texture_from_image(files.image(path), path, use);
}

std::shared_ptr<gl::Texture> Pipeline::image_at(const std::string& path, ImageUse use) {
  const Key key = key_of(path.empty() ? 0 : library_.user_files().sound_image(path).decoding, use);
  std::shared_ptr<gl::Texture> image = images_.find(key);
  if (image) return image;
  image = std::make_shared<gl::Texture>(upload_image(path, use));
  // Mipmaps add a third.
  images_.insert(key, image, image->bytes() * 4 / 3);
  return image;
}

LoadedShader Pipeline::load(const Shader& shader) {
  const std::vector<glm::vec4> rows = block_rows(shader);
  LoadedShader loaded{.rows = std::make_shared<const NumberRows>(rows, tuned_for_llvmpipe_),
                      .rows_key = key_of(rows),
                      .blank_samplers = shader.blank_samplers,
                      .buffers = shader.buffers,
                      .loops = shader.loops};
  if (std::cmp_greater(std::span(rows).size_bytes(), gl::limit(GL_MAX_UNIFORM_BLOCK_SIZE)))
    fail("a layer has more settings than this GPU can hold at once");
  if (shader.images.size() + shader.blank_samplers.size() > limits::images)
    fail("a layer reads more than the limit of {} images", limits::images);
  loaded.program = program_for(program_text(shader, {spare_varying_rows(), tuned_for_llvmpipe_}));
  for (const auto& [sampler, image] : shader.images) loaded.images[sampler] = {image, image_at(image.path, image.use)};
  return loaded;
}

const gl::Program& Pipeline::make_current(const TimedProgram& timed) {
  timed.program.use();
  cost_ = timed.cost;
  return timed.program;
}

const gl::Program& Pipeline::use(const LoadedShader& shader, const Placement& placement,
                                 const std::vector<const BufferFrame*>& frames) {
  const gl::Program& program = make_current(*shader.program);
  // Any number may be the bound of a user's loop.
  if (!shader.loops.empty() && std::exchange(shader.program->numbers, shader.rows_key) != shader.rows_key)
    cost_->doubt();
  rows_ = shader.rows;
  rows_->bind(row_unit);
  program.set("u_row_texture", row_unit);
  place(program, placement);
  std::vector<Sampling> samplings;
  for (const auto& [sampler, image] : shader.images) {
    const SampledImage& wanted = image.wanted;
    samplings.push_back(wanted.sampling);
    const auto unit = static_cast<int>(samplings.size());
    const bool buffer = !wanted.buffer.empty() && wanted.owner < frames.size();
    (buffer ? frames[wanted.owner]->at(wanted.buffer) : image.texture)->bind(unit);
    program.set(sampler.c_str(), unit);
  }
  samplers_.choose(std::move(samplings));
  int unit = first_blank_unit;
  for (const std::string& sampler : shader.blank_samplers) program.set(sampler.c_str(), unit++);
  return program;
}

const gl::Program& Pipeline::use_pass(const std::string& fragment_file, const std::string& vertex_file) {
  const gl::Program& program = make_current(*program_for({including(vertex_file), including(fragment_file)}));
  samplers_.choose({});
  return program;
}

void Pipeline::place(const gl::Program& program, const Placement& placement) {
  program.set("u_origin", glm::vec2(placement.origin));
  program.set("u_sample", placement.sample);
  program.set("u_pixel", 1.0F / glm::vec2(placement.resolution));
  program.set("u_moment", glm::vec2(placement.moment.phase, placement.moment.seconds));
  const Section& section = placement.moment.section;
  program.set("u_slice", glm::vec2(static_cast<int>(section.axis), section.depth));
  program.set("u_face", section.face ? static_cast<float>(*section.face) : -1.0F);
}

void Pipeline::bind_targets(std::span<const gl::Texture* const> targets) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  std::array<GLenum, most_targets> buffers{};
  for (GLenum i = 0; i < buffers.size(); ++i) {
    const GLuint texture = i < targets.size() && targets[i] != nullptr ? targets[i]->id() : 0;
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + i, GL_TEXTURE_2D, texture, 0);
    buffers[i] = texture == 0 ? GL_NONE : GL_COLOR_ATTACHMENT0 + i;
  }
  glDrawBuffers(static_cast<GLsizei>(targets.size()), buffers.data());
  glReadBuffer(buffers[0]);
}

void Pipeline::bind_target(const gl::Texture& target) { bind_targets(std::array{&target}); }

void Pipeline::clear(std::span<const gl::Texture* const> targets) {
  bind_targets(targets);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

void Pipeline::clear(const gl::Texture& target) { clear(std::array{&target}); }

void Pipeline::draw(std::span<const gl::Texture* const> targets, Rect area) {
  bind_targets(targets);
  glViewport(area.origin.x, area.origin.y, area.size.x, area.size.y);
  // llvmpipe compiles a second copy of a program whose pixels simply replace the target's. The logical operation is
  // GL_COPY, which does just that, but hides it. Blending by one and zero would round.
  const bool disguised = tuned_for_llvmpipe_ && glIsEnabled(GL_BLEND) == GL_FALSE;
  if (disguised) glEnable(GL_COLOR_LOGIC_OP);
  pacer_.in_pieces(cost_, area, [this] { draw_quad(); });
  if (disguised) glDisable(GL_COLOR_LOGIC_OP);
}

void Pipeline::draw(const gl::Texture& target, Rect area) { draw(std::array{&target}, area); }

void Pipeline::draw(const LoadedShader& shader, const gl::Texture& target, Rect area) {
  if (shader.loops.empty()) return draw(target, area);
  loop_watch_.draw(*this, shader.loops, target, area);
}

void Pipeline::draw_quad() const {
  glBindVertexArray(quad_.id());
  samplers_.bind();
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  samplers_.unbind();
}

void Pipeline::read(const gl::Texture& source, Rect area, Image& image, glm::ivec2 at) {
  constexpr std::array<GLenum, 4> layouts{GL_RED, GL_RG, GL_RGB, GL_RGBA};
  // The read would wait anyway, and so the pacer hears how long.
  pacer_.wait();
  bind_target(source);
  glPixelStorei(GL_PACK_ROW_LENGTH, image.size.x);
  glReadPixels(area.origin.x, area.origin.y, area.size.x, area.size.y, layouts.at(image.channels - 1), GL_FLOAT,
               &image.values[image.index(at.x, at.y)]);
  glPixelStorei(GL_PACK_ROW_LENGTH, 0);
  gl::check_errors();
}

}  // namespace cellsmith
