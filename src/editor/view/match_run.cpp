#include "editor/view/match_run.hpp"

#include <utility>

namespace cellsmith::editor {
namespace {

/// Enough for the middle of a panorama to fill all that a match looks at.
constexpr float matched_side = 1500;

void run_match(WorkerLink& link, const Image& photo, const MatchOptions& options,
               const std::function<void(const MatchReport&)>& changed) {
  Match match(link.renderer(), photo, options);
  MatchReport latest;
  int revision = -1;
  for (bool done = false; !done;) {
    done = link.stopping() || match.step();
    const MatchReport before = latest;
    latest.percent = static_cast<int>(100 * match.progress());
    latest.activity = match.activity();
    if (std::exchange(revision, match.revision()) != match.revision())
      latest.best = std::make_shared<const std::vector<MatchedMaterial>>(match.best());
    if (done && !match.best().empty()) latest.verdict = match.verdict().value_or("");
    if (latest != before) changed(latest);
  }
}

}  // namespace

MatchRun::MatchRun(Workers& workers, std::shared_ptr<const ReferencePhoto> photo, const PhotoRegion& region,
                   MatchOptions options)
    : worker_(std::make_unique<Worker>(workers, Urgency::leisurely)) {
  const auto work = [this, photo = std::move(photo), region, options = std::move(options)](WorkerLink& link) {
    run_match(link, photo->crop(region, matched_side), options,
              [&](const MatchReport& latest) { link.send([this, latest] { report_ = latest; }); });
  };
  worker_->start(work, [this](const WorkEnd& end) {
    report_.fault = end.fault.value_or("");
    report_.over = true;
    worker_.reset();
  });
}

void MatchRun::stop() {
  if (worker_) worker_->stop();
}

}  // namespace cellsmith::editor
