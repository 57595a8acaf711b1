#include "render/buffer_stepper.hpp"

#include <cmath>
#include <utility>

#include "base/fail.hpp"
#include "cellsmith/document/limits.hpp"
#include "render/sampled_images.hpp"

namespace cellsmith {
namespace {

constexpr glm::ivec2 usual_buffer_tile{256, 256};

}  // namespace

BufferStepper::BufferStepper(Pipeline& pipeline, std::shared_ptr<const BufferShaders> shaders)
    : pipeline_(pipeline), shaders_(std::move(shaders)), revision_(pipeline.revision()) {}

bool BufferStepper::prepare(double seconds) {
  if (loaded_.size() < shaders_->each.size()) {
    loaded_.push_back(pipeline_.load(shaders_->each[loaded_.size()].shader));
    return false;
  }
  const bool moves = (shaders_->timed || shaders_->feedback) && !pipeline_.only_compiles();
  // As the shader itself counts frames.
  const double frame =
      moves ? std::max(std::floor(buffer_frames_a_second * seconds + 0.001) + shaders_->first_frame, 0.0) : 0;
  if (frame > (shaders_->feedback ? limits::buffer_frames : 1e9)) {
    fail("the buffers of {} would have to be drawn up to frame {}, and the limit is {}", shaders_->owner, frame,
         limits::buffer_frames);
  }
  if (wanted_ != static_cast<int>(frame)) set_out_for(static_cast<int>(frame));
  if (finished_) return true;
  for (double share = 0; !finished_ && share < 1;) share += draw_tile();
  pipeline_.count_buffer_step({drawing_, static_cast<int>(frame)});
  return finished_ != nullptr;
}

void BufferStepper::set_out_for(int frame) {
  wanted_ = frame;
  buffer_ = 0;
  target_.reset();
  finished_ = pipeline_.buffer_frames().find(key_for(frame));
  if (finished_) return;
  latest_.clear();
  for (drawing_ = frame; shaders_->feedback && drawing_ > 0; --drawing_) {
    if (const std::shared_ptr<BufferFrame> kept = pipeline_.buffer_frames().find(key_for(drawing_ - 1))) {
      latest_ = *kept;
      return;
    }
  }
  for (const BufferShader& buffer : shaders_->each) {
    const std::shared_ptr<gl::Texture>& texture = latest_[buffer.name] = spare_for(buffer);
    pipeline_.clear(*texture);
    if (buffer.mipmapped) texture->build_mipmaps(0);
  }
}

/// One that belongs to a kept frame is never drawn to again.
std::shared_ptr<gl::Texture> BufferStepper::spare_for(const BufferShader& buffer) {
  std::shared_ptr<gl::Texture> spare = std::move(spares_[buffer.name]);
  if (spare.use_count() == 1) return spare;
  return std::make_shared<gl::Texture>(pipeline_.only_compiles() ? size_alike(buffer.size) : buffer.size, GL_RGBA32F);
}

/// Returns the share of a step that that is worth.
double BufferStepper::draw_tile() {
  constexpr int least_worth = 4096;
  const BufferShader& buffer = shaders_->each[buffer_];
  const int frame = drawing_ - (buffer.is_last_frame ? 1 : 0);
  if (frame < 0 && !pipeline_.only_compiles()) {
    finish_buffer();
    return 0;
  }
  if (!target_) {
    target_ = spare_for(buffer);
    tiling_ = {{.size = target_->size()}, usual_buffer_tile};
  }
  const int step_pixels = frame_pace.pixels(usual_buffer_tile, loaded_[buffer_].seconds_per_pixel());
  const Rect tile = tiling_.take(step_pixels);
  pipeline_.use(loaded_[buffer_], {.moment{.seconds = seconds_at_frame(frame)}}, {&latest_});
  pipeline_.draw(loaded_[buffer_], *target_, tile);
  if (tiling_.done()) finish_buffer();
  return 1.0 * std::max(pixels_in(tile.size), least_worth) / step_pixels;
}

void BufferStepper::finish_buffer() {
  const BufferShader& buffer = shaders_->each[buffer_];
  if (target_ && buffer.mipmapped) target_->build_mipmaps(0);
  if (target_) spares_[buffer.name] = std::exchange(latest_[buffer.name], std::move(target_));
  if (++buffer_ < shaders_->each.size()) return;
  buffer_ = 0;
  const int frame = drawing_++;
  // The one at which the clock is 0 is the best start for any other.
  if (frame != wanted_ && frame != shaders_->first_frame) return;
  size_t bytes = 0;
  for (const auto& [name, texture] : latest_) bytes += texture->bytes();
  const auto kept = std::make_shared<BufferFrame>(latest_);
  pipeline_.buffer_frames().insert(key_for(frame), kept, bytes);
  if (frame != wanted_) return;
  finished_ = kept;
  latest_.clear();
}

}  // namespace cellsmith
