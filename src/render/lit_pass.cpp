#include "render/lit_pass.hpp"

#include <glm/gtc/type_precision.hpp>

#include <algorithm>
#include <utility>

#include "gl/driver.hpp"

namespace cellsmith {
namespace {

/// 0 for none. A ray march smooths its own edges, and softpipe offers only 1.
int samples_for(const BakedMaterial& material, LitQuality quality) {
  if (quality == LitQuality::draft || material.domain() == Domain::volume) return 0;
  GLint offered = 0;
  glGetIntegerv(GL_MAX_SAMPLES, &offered);
  return offered > 1 ? std::min(offered, 4) : 0;
}

}  // namespace

LitPass::Canvas::Canvas(glm::ivec2 canvas_size, int samples) : size(canvas_size) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  const auto attach = [&](const gl::Renderbuffer& buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
  };
  attach(color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

LitPass::LitPass(Pipeline& pipeline) : pipeline_(pipeline), environment_(EnvironmentMap::size, GL_RGBA32F) {
  // It is never read past its edges, and in software clamping costs less than wrapping.
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
}

void LitPass::set_stage(const Stage& stage) {
  if (std::exchange(stage_, stage).mesh == stage.mesh) return;
  shape_.set_mesh(stage.mesh.get());
  costs_.clear();
}

/// One program draws both qualities, which are far apart, so it cannot hold the cost itself.
const Pacer::Cost& LitPass::cost_of(const BakedMaterial& material, const LitView& view, LitQuality quality) {
  const BakedVolume* volume = material.volume();
  const VolumeStyle style =
      volume != nullptr && view.style == VolumeStyle::automatic ? volume->usual_style() : view.style;
  Pacer::Cost& cost = costs_[key_of(material.domain(), style, view.from_inside, quality)];
  if (!cost) cost = std::make_shared<DrawCost>();
  return cost;
}

const EnvironmentMap& LitPass::bind_environment(Lighting lighting) {
  const auto wanted = stage_.environment ? stage_.environment : built_in_environment(lighting);
  environment_.bind(environment_unit, gl::Filter::linear);
  if (std::exchange(uploaded_, wanted) != wanted) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, EnvironmentMap::size.x, EnvironmentMap::size.y, GL_RGB, GL_FLOAT,
                    wanted->texels.data());
  }
  return *uploaded_;
}

void LitPass::bind_canvas(glm::ivec2 size, int samples) {
  if (const auto old = canvases_.find(samples);
      old != canvases_.end() && glm::max(old->second.size, size) != old->second.size)
    canvases_.erase(old);
  glBindFramebuffer(GL_FRAMEBUFFER, canvases_.try_emplace(samples, size, samples).first->second.framebuffer.id());
  glViewport(0, 0, size.x, size.y);
}

bool LitPass::prepare(const BakedMaterial& material, const LitView& view) {
  if (material.volume() == nullptr) return true;
  return volume_.prepare(*material.volume(), view, LitQuality::fine, bind_environment(view.lighting));
}

void LitPass::draw(BakedMaterial& material, const LitView& view, LitQuality quality, glm::ivec2 size, Rect tile,
                   const gl::Texture& destination, glm::ivec2 at) {
  restart();
  while (!draw_some(material, {view, quality, size, tile}, destination, at)) {
  }
}

bool LitPass::draw_some(BakedMaterial& material, const LitShot& shot, const gl::Texture& destination, glm::ivec2 at) {
  const glm::ivec2 size = shot.tile.size;
  const int samples = samples_for(material, shot.quality);
  bind_canvas(size, samples);
  if (next_ == Part::backdrop) {
    Pipeline::place(pipeline_.use_pass("passes/backdrop.frag"), {.origin = shot.tile.origin, .resolution = shot.size});
    glClear(GL_DEPTH_BUFFER_BIT);
    pipeline_.draw_quad();
    shape_.restart();
    next_ = Part::subject;
  }
  if (material.domain() == Domain::volume) {
    draw_volume(material, shot);
  } else if (next_ == Part::subject) {
    const EnvironmentMap& environment = bind_environment(shot.view.lighting);
    if (!shape_.step(material, shot, environment, cost_of(material, shot.view, shot.quality))) return false;
    next_ = Part::copy;
    if (samples > 0 && !pipeline_.time_slice().grant(0)) return false;
  }
  if (samples > 0) resolve(size, samples);
  destination.bind(0, gl::Filter::linear);
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, at.x, at.y, 0, 0, size.x, size.y);
  restart();
  gl::check_errors();
  return true;
}

/// Samples can be resolved only in place, so this leaves a texture bound for the copy to read.
void LitPass::resolve(glm::ivec2 size, int samples) {
  if (!resolved_ || glm::max(resolved_->size(), size) != resolved_->size()) resolved_.emplace(size, GL_RGBA8);
  pipeline_.bind_target(*resolved_);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, canvases_.at(samples).framebuffer.id());
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  pipeline_.bind_target(*resolved_);
}

void LitPass::draw_volume(const BakedMaterial& material, const LitShot& shot) {
  if (material.volume() == nullptr) return;
  const EnvironmentMap& environment = bind_environment(shot.view.lighting);
  volume_.use(material, *material.volume(), shot.view, shot.quality, environment, shot.size, shot.tile);
  bind_canvas(shot.tile.size, 0);
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  pipeline_.pacer().in_pieces(cost_of(material, shot.view, shot.quality), {.size = shot.tile.size},
                              [&] { pipeline_.draw_quad(); });
  glDisable(GL_BLEND);
}

PicturePart LitPass::part_in_view(BakedMaterial& material, const LitView& view, glm::ivec2 size) {
  constexpr float least_zoom = 1.5F;
  // For what lies between this picture's pixels, and for what another height will lift into view.
  constexpr double margin = 0.04;
  if (material.domain() != Domain::plane || view.zoom < least_zoom) return {};
  const LitShot shot{view, LitQuality::draft, fit_within(size, 127)};
  restart();
  shape_.restart();
  bind_canvas(shot.size, 0);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  const Pacer::Cost cost = std::make_shared<DrawCost>();
  while (!shape_.step(material, shot, bind_environment(view.lighting), cost, LitShape::Shading::places)) {
  }
  std::vector<glm::u8vec4> pixels(pixels_in(shot.size));
  glReadPixels(0, 0, shot.size.x, shot.size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  gl::check_errors();
  std::vector<glm::dvec2> places;
  for (const glm::u8vec4 pixel : pixels) {
    if (pixel.b > 0) places.push_back(glm::dvec2(pixel) / 255.0);
  }
  return part_round(places, margin);
}

}  // namespace cellsmith
