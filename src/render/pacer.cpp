#include "render/pacer.hpp"

#include <glad/gl.h>

#include "base/clock.hpp"
#include "render/tiling.hpp"

namespace cellsmith {
namespace {

/// The squares that llvmpipe shares out between its threads.
constexpr glm::ivec2 piece_grid{64, 64};

constexpr double worth_a_wait = 0.001;

}  // namespace

Pacer::Pacer() : clock_(now) {}

void Pacer::in_pieces(const Cost& cost, Rect area, const std::function<void()>& draw) {
  if (pixels_in(area.size) == 0) return;
  if (pixels_in(area.size) <= cost->piece()) return whole(cost, pixels_in(area.size), draw);
  glEnable(GL_SCISSOR_TEST);
  for (Tiling tiling(area, piece_grid, area.size); !tiling.done();) {
    const Rect piece = tiling.take(cost->piece());
    glScissor(piece.origin.x, piece.origin.y, piece.size.x, piece.size.y);
    whole(cost, pixels_in(piece.size), draw);
  }
  glDisable(GL_SCISSOR_TEST);
}

void Pacer::whole(const Cost& cost, int pixels, const std::function<void()>& draw) {
  ++pieces_;
  const bool timed = cost->wants_time_of(pixels);
  // Earlier work, uploads and a swap that waits for the display are no part of its time.
  if (timed) wait();
  const double start = clock_();
  draw();
  if (timed) {
    glFinish();
    ++waits_;
    return cost->timed(pixels, clock_() - start);
  }
  // A watchdog times each batch, and a driver would gather many draws into one.
  glFlush();
  blocked_ += clock_() - start;
  forecast_ += pixels * cost->seconds_per_pixel();
  cost->went_untimed(pixels);
  untimed_.insert(cost);
}

void Pacer::wait() {
  const double start = clock_();
  glFinish();
  ++waits_;
  // An edit has made one of them much slower, and nothing says which.
  if (blocked_ + clock_() - start > 4 * forecast_ + DrawCost::piece_seconds) {
    for (const Cost& cost : untimed_) cost->doubt();
  }
  untimed_.clear();
  forecast_ = blocked_ = 0;
}

void Pacer::keep_up() {
  if (forecast_ >= worth_a_wait) wait();
}

}  // namespace cellsmith
