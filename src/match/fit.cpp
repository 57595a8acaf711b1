#include "match/fit.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "cellsmith/base/error.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/drives.hpp"
#include "match/grading.hpp"
#include "match/posing.hpp"

namespace cellsmith {
namespace {

/// The stages of a round, in their order.
enum class FitStage { check, scale, controls };
constexpr int stages_of_round = 3;
constexpr int most_rounds = 6;

/// A round that takes less than this share off the cost is the last.
constexpr double least_gain = 0.02;

/// Of a material's own shade. Low sun gives more than an overcast day.
constexpr float most_light = 1.6F;

/// What each adds to a trial's cost, by the square of how far it has strayed. They keep a control that hardly shows in
/// the statistics where its author put it, and have shade explained by relief sooner than by darker colours.
constexpr double control_reluctance = 0.04;
constexpr double contrast_reluctance = 0.03;

/// What contrast that is still wrong adds to the distance, by its square.
constexpr double contrast_weight = 0.5;

/// Far worse than any trial that can be drawn.
constexpr double refused_cost = 5;

Document ready_to_fit(Document document, bool turn, const Catalog& catalog) {
  settle_drives(document, catalog);
  return gradable(turn ? turned(std::move(document), catalog) : std::move(document));
}

/// As far as the limits on cells and free points let it go.
Document scaled_within_limits(const Document& document, double octaves, const Catalog& catalog) {
  for (const double share : {1.0, 0.75, 0.5, 0.25}) {
    try {
      Document scaled = rescaled(document, std::exp2(share * octaves), catalog);
      validate(scaled, catalog);
      return scaled;
    } catch (const Error&) {
      // Less may do.
    }
  }
  return document;
}

/// Roughly what a tile would look like in a pose.
Image posed_picture(const Image& tile, Pose pose) {
  Image picture(tile.size, 3);
  const double factor = std::exp2(pose.octaves);
  for (int y = 0; y < tile.size.y; ++y) {
    for (int x = 0; x < tile.size.x; ++x) {
      const glm::dvec2 place = pose.turned ? glm::dvec2(tile.size.y - 1 - y, x) : glm::dvec2(x, y);
      const glm::ivec2 from = glm::ivec2(place * factor) % tile.size;
      std::copy_n(&tile.values[tile.index(from.x, from.y)], 3, &picture.values[picture.index(x, y)]);
    }
  }
  return picture;
}

}  // namespace

Fit::Fit(const MeasuredPhoto& photo, Document document, const FitEstimate& estimate, const Appearance& picture,
         const Catalog& catalog)
    : photo_(photo),
      catalog_(catalog),
      start_(ready_to_fit(std::move(document), estimate.pose.turned, catalog)),
      controls_(start_, catalog),
      best_{estimate.pose.octaves, estimate.light, controls_.start(),
            grade_towards(photo.colors, evenly_lit(picture), estimate.light, {})},
      document_(made_with(best_)),
      picture_(posed_picture(image_from_log(seen(graded(picture, best_.grade), best_.light)), estimate.pose)),
      distance_(estimate.pattern),
      cost_(refused_cost) {}

Document Fit::made_with(const Choices& choices) const {
  const Document moved = controls_.set(start_, choices.controls, catalog_);
  return graded(scaled_within_limits(moved, choices.octaves, catalog_), choices.grade, catalog_);
}

double Fit::reluctance(const Choices& choices) const {
  double sum = contrast_reluctance * std::pow(std::log(choices.grade.contrast), 2);
  for (size_t i = 0; i < choices.controls.size(); ++i)
    sum += control_reluctance * std::pow(choices.controls[i] - controls_.start()[i], 2);
  return sum;
}

/// False if there is none left.
bool Fit::begin_stage() {
  const int round = stage_ / stages_of_round;
  const auto stage = static_cast<FitStage>(stage_++ % stages_of_round);
  checking_ = stage == FitStage::check;
  if (checking_) {
    planned_ = {best_};
  } else if (stage == FitStage::scale) {
    const double cost_before = std::exchange(cost_before_round_, cost_);
    if (round == most_rounds || (round > 1 && cost_ > (1 - least_gain) * cost_before)) return false;
    for (const double step : {-1.0, 1.0, -2.0, 2.0}) {
      Choices& choices = planned_.emplace_back(best_);
      choices.octaves += step * (round % 2 == 0 ? 0.22 : 0.13);
    }
  } else {
    Optimizer::Point start = best_.controls;
    start.push_back(best_.light / most_light);
    const auto trials = static_cast<int>(5 * start.size() + 4);
    optimizer_ = std::make_unique<Optimizer>(std::move(start), round == 0 ? 0.3 : 0.2, trials);
  }
  return true;
}

/// Nothing at the end of a stage.
std::optional<Fit::Choices> Fit::next_choices() {
  if (!planned_.empty()) {
    Choices choices = std::move(planned_.front());
    planned_.pop_front();
    return choices;
  }
  std::optional<Optimizer::Point> point = optimizer_ ? optimizer_->question() : std::nullopt;
  if (!point) {
    optimizer_.reset();
    return std::nullopt;
  }
  const float light = most_light * static_cast<float>(point->back());
  point->pop_back();
  return Choices{best_.octaves, light, *point, best_.grade};
}

const Document* Fit::trial() {
  while (!trial_ && !finished_) {
    if (std::optional<Choices> choices = next_choices()) {
      tried_ = std::move(*choices);
      trial_ = made_with(tried_);
    } else {
      finished_ = !begin_stage();
    }
  }
  return trial_ ? &*trial_ : nullptr;
}

void Fit::end_trial(double cost) {
  trial_.reset();
  if (optimizer_) optimizer_->answer(cost);
}

void Fit::refuse() { end_trial(refused_cost); }

bool Fit::judge(const Appearance& appearance) {
  const Appearance even = evenly_lit(appearance);
  const ColorGrade correction = grade_towards(photo_.colors, even, tried_.light, tried_.grade);
  tried_.grade = tried_.grade.then(correction);
  const Distance apart =
      distance_between(photo_.statistics, statistics_of(seen(graded(even, correction), tried_.light)));
  const double distance = apart.pattern + contrast_weight * apart.contrast * apart.contrast;
  const double cost = distance + reluctance(tried_);
  end_trial(cost);
  if (cost >= cost_ && !checking_) return false;
  best_ = tried_;
  document_ = made_with(best_);
  picture_ = image_from_log(seen(graded(appearance, correction), best_.light));
  distance_ = distance;
  cost_ = cost;
  return true;
}

}  // namespace cellsmith
