#pragma once

#include "editor/model/reference_photo.hpp"
#include "editor/view/worker.hpp"
#include "match/match.hpp"

namespace cellsmith::editor {

/// How a match stands.
struct MatchReport {
  int percent = 0;
  std::string activity = "Reading the photo";
  std::shared_ptr<const std::vector<MatchedMaterial>> best;  ///< Another list after each change, and at first null.
  bool over = false;
  std::string verdict;  ///< Once it is over, if nothing came close.
  std::string fault;    ///< Why it could not go on.
  bool operator==(const MatchReport&) const = default;
};

/// A match on another thread, so that neither its compiling nor its trials hold the window up.
class MatchRun {
 public:
  MatchRun(Workers& workers, std::shared_ptr<const ReferencePhoto> photo, const PhotoRegion& region,
           MatchOptions options);

  void stop();
  bool running() const { return worker_ && !worker_->stopping(); }
  const MatchReport& report() const { return report_; }

 private:
  MatchReport report_;
  std::unique_ptr<Worker> worker_;  ///< Null once it is over.
};

}  // namespace cellsmith::editor
