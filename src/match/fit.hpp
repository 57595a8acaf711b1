#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "match/free_controls.hpp"
#include "match/optimizer.hpp"
#include "match/ranking.hpp"

namespace cellsmith {

/// Brings one document nearer to the photo. It draws nothing: it names the trial that it wants, and is shown the
/// result.
///
/// Scale, controls and colours take turns. A new scale reshuffles the pattern, so it is found by trying a few, and is
/// held while the optimiser moves the controls, whose effect is then smooth. Colours need no search: each trial is
/// judged with the grade that suits it best, and a trial of that grade then corrects the estimate.
class Fit {
 public:
  /// `picture` is the document's as it stands, from which the estimate came. The photo and the catalog must outlive
  /// this.
  Fit(const MeasuredPhoto& photo, Document document, const FitEstimate& estimate, const Appearance& picture,
      const Catalog& catalog);

  /// The document to draw next, until it is answered. Null once there is no more to gain.
  const Document* trial();

  /// Returns whether the result has changed.
  bool judge(const Appearance& appearance);

  /// For a trial that cannot be drawn, such as one that passes a limit.
  void refuse();

  /// Whether it has found its scale and colours, so that its distance is worth comparing.
  bool comparable() const { return stage_ > first_controls; }

  const Document& document() const { return document_; }
  const Image& picture() const { return picture_; }

  /// Of the result from the photo. Until a trial has been drawn it is an estimate.
  double distance() const { return distance_; }

 private:
  /// All that tells one trial from another.
  struct Choices {
    double octaves = 0;
    float light = 1;
    std::vector<double> controls;
    ColorGrade grade;
  };

  static constexpr int first_controls = 2;

  Document made_with(const Choices& choices) const;
  double reluctance(const Choices& choices) const;
  bool begin_stage();
  std::optional<Choices> next_choices();
  void end_trial(double cost);

  const MeasuredPhoto& photo_;
  const Catalog& catalog_;
  Document start_;
  FreeControls controls_;

  Choices best_;
  Document document_;
  Image picture_;
  double distance_;
  double cost_;  ///< The distance, and the reluctance to stray.

  int stage_ = 0;  ///< How many have begun.
  double cost_before_round_ = 0;
  bool finished_ = false;
  bool checking_ = false;  ///< The trial in hand is the best itself, and its verdict stands even if it is worse.
  std::deque<Choices> planned_;
  std::unique_ptr<Optimizer> optimizer_;
  Choices tried_;
  std::optional<Document> trial_;
};

}  // namespace cellsmith
