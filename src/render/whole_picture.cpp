#include "render/whole_picture.hpp"

#include <utility>

#include "render/pass_runner.hpp"

namespace cellsmith {
namespace {

/// It is drawn for the window and for files alike.
constexpr TilePace whole_pace{0.005, 0.25};

}  // namespace

WholePicture::WholePicture(Pipeline& pipeline, const Pass& pass, KeptPictures& kept)
    : pipeline_(pipeline), pass_(pass), kept_(kept), revision_(pipeline.revision()) {}

WholePicture::WholePicture(WholePicture&&) noexcept = default;
WholePicture::~WholePicture() = default;

bool WholePicture::prepare(Moment moment) {
  const Plan& own = *pass_.own_plan;
  // Every face of a cube looks into the same picture of the whole sphere.
  moment.section = {};
  if (const Key key = key_of(pass_.key, revision_, pass_.seen(moment)); std::exchange(key_, key) != key) {
    runner_.reset();
    last_round_.reset();
    texture_ = kept_.find(key);
    if (!texture_) {
      runner_ = std::make_unique<PassRunner>(pipeline_, own, kept_);
      begin_pass(own.result);
    }
  }
  if (!runner_) return true;
  if (drawing_ == own.result && !runner_->prepare(moment)) return false;

  if (!tile_) tile_ = take_tile();
  if (!draw_tile(*tile_, moment)) return false;
  tile_.reset();
  if (!tiling_.done()) return false;
  if (drawing_ + 1 < own.passes.size()) {
    begin_pass(drawing_ + 1);
    return false;
  }
  runner_.reset();
  last_round_.reset();
  kept_.insert(key_, texture_, texture_->bytes());
  return true;
}

/// A tile of a heavy material takes some tens of milliseconds in software, and so does a larger one of a round.
glm::ivec2 WholePicture::usual_tile() const {
  const Plan& own = *pass_.own_plan;
  return glm::ivec2(drawing_ == own.result ? std::max(256 / own.shrink, 24) : 512);
}

Rect WholePicture::take_tile() {
  return tiling_.take(drawing_ == pass_.own_plan->result
                          ? runner_->tile_pixels(whole_pace, usual_tile())
                          : whole_pace.pixels(usual_tile(), runner_->seconds_per_pixel(drawing_)));
}

void WholePicture::begin_pass(size_t index) {
  drawing_ = index;
  tile_.reset();
  tiling_ = {
      {.size = area().size}, usual_tile(), glm::max(usual_tile(), Tiling::longest_side / pass_.own_plan->shrink)};
  std::swap(texture_, last_round_);
  if (!texture_) texture_ = std::make_shared<gl::Texture>(area().size, float_format(pass_.targets[0]));
}

/// False if the time slice ends first.
bool WholePicture::draw_tile(Rect tile, Moment moment) {
  if (drawing_ != pass_.own_plan->result) {
    if (!pipeline_.time_slice().grant(pixels_in(tile.size) * runner_->seconds_per_pixel(drawing_))) return false;
    runner_->draw_round(drawing_, *last_round_, *texture_, area(), tile, moment);
    return true;
  }
  if (!runner_->draw_some({area().origin + tile.origin, tile.size}, moment)) return false;
  const glm::ivec2 from = area().origin + tile.origin - runner_->area().origin;
  pipeline_.bind_target(runner_->result());
  texture_->bind(0);
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, tile.origin.x, tile.origin.y, from.x, from.y, tile.size.x, tile.size.y);
  return true;
}

}  // namespace cellsmith
