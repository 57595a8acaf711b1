#include "match/match.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <deque>
#include <utility>

#include "base/fail.hpp"
#include "cellsmith/document/presets.hpp"
#include "document/domains.hpp"
#include "gl/reset.hpp"
#include "match/fit.hpp"
#include "match/posing.hpp"
#include "match/surface_job.hpp"
#include "match/swatches.hpp"

namespace cellsmith {
namespace {

/// How many of the best in the ranking are compiled, if there is time.
constexpr size_t shortlist_length = 6;

/// One that ranks this far behind the best would never catch up.
constexpr double hopeless_gap = 0.35;

/// Up to each share of the time, this many of the best so far are worked on.
constexpr std::array<std::pair<double, size_t>, 3> narrowing{{{0.4, shortlist_length}, {0.65, 4}, {0.85, 3}}};

/// A fit can bend the wrong material a long way, so how it looked at first goes on counting for this share.
constexpr double ranking_share = 0.35;

/// Below this closeness a material is of another kind than the photo's.
constexpr double least_closeness = 0.5;

void check_fittable(const Document& document) {
  constexpr int longest_proportion = 4;
  if (document.domain != Domain::plane)
    fail("only a flat document can be fitted to a photo, and this is a {}", name_of(document.domain));
  if (std::max(document.size.x, document.size.y) > longest_proportion * std::min(document.size.x, document.size.y)) {
    fail("a document of {} x {} is too long to be fitted to a photo; one side may be up to {} times the other",
         document.size.x, document.size.y, longest_proportion);
  }
}

}  // namespace

struct Match::State {
  struct RankedPreset {
    std::string name;
    FitEstimate estimate;
  };

  struct Candidate {
    std::string preset;
    FitEstimate estimate;
    Fit fit;
    double seconds = 0;  ///< Spent on it since it became comparable.

    double cost() const { return std::lerp(fit.distance(), estimate.pattern, ranking_share) + estimate.strain; }
  };

  State(Renderer& user, const Image& picture, MatchOptions given)
      : renderer(user), options(std::move(given)), photo(picture) {
    if (options.from) {
      check_fittable(*options.from);
    } else {
      unranked = swatch_names();
    }
  }

  double elapsed() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(); }

  void rank_one() {
    const std::string name = std::move(unranked.back());
    unranked.pop_back();
    ranked.push_back({name, estimate_fit(photo, MeasuredMaterial(load_swatch(name)), true)});
    if (!unranked.empty()) return;
    std::ranges::stable_sort(ranked, {}, [](const RankedPreset& preset) { return preset.estimate.cost(); });
    size_t kept = std::min(ranked.size(), shortlist_length);
    while (kept > most_offered && ranked[kept - 1].estimate.cost() > ranked[0].estimate.cost() + hopeless_gap) --kept;
    ranked.resize(kept);
  }

  void admit_one() {
    auto [name, estimate] = ranked[candidates.size()];
    Document document = load_preset(name, renderer.catalog());
    document.description = fmt::format("The preset {}, fitted to a photo.", name);
    estimate.pose.turned = estimate.pose.turned && can_turn(document);
    admit(name, std::move(document), estimate, load_swatch(name));
    if (candidates.size() == ranked.size()) publish();
  }

  void admit(const std::string& preset, Document document, const FitEstimate& estimate, const Appearance& picture) {
    candidates.push_back({preset, estimate, Fit(photo, std::move(document), estimate, picture, renderer.catalog())});
  }

  /// Does a step towards the document's appearance, and gives that with the last.
  std::optional<Appearance> draw(const Document& document) {
    // A trial that differs from the last only in its light needs no drawing.
    if (drawn && drawn->first == document) return drawn->second;
    if (!job) job.emplace(renderer.pipeline(), document, level_size(document.size, 0));
    if (!job->step()) return std::nullopt;
    drawn.emplace(document, appearance_of(job->maps(), document.material));
    job.reset();
    return drawn->second;
  }

  /// The user's own has no swatch, so it is drawn once as it stands.
  void admit_own(const Document& document) {
    const std::optional<Appearance> picture = draw(document);
    if (!picture) return;
    admit("", document, estimate_fit(photo, MeasuredMaterial(*picture), can_turn(document)), *picture);
    publish();
  }

  std::vector<Candidate*> in_order() {
    std::vector<Candidate*> order;
    order.reserve(candidates.size());
    for (Candidate& candidate : candidates) order.push_back(&candidate);
    std::ranges::stable_sort(order, {}, &Candidate::cost);
    return order;
  }

  /// Each is made comparable, in the ranking's order. Then the best share the time, a better one getting more of it,
  /// and the last of it goes to the best alone. Null if all that matter are finished.
  Candidate* next_candidate() {
    const double share = elapsed() / options.seconds;
    const auto stage = std::ranges::find_if(narrowing, [&](const auto& until) { return share < until.first; });
    const size_t wanted = stage == narrowing.end() ? 1 : stage->second;
    const std::vector<Candidate*> order = in_order();
    for (Candidate& candidate : candidates) {
      const bool in_the_running = std::ranges::find(order, &candidate) - order.begin() < static_cast<int>(wanted);
      if (in_the_running && candidate.fit.trial() != nullptr && !candidate.fit.comparable()) return &candidate;
    }
    Candidate* next = nullptr;
    double least = 0;
    for (size_t place = 0; place < order.size(); ++place) {
      // Once those are finished, the time that is left goes to the others that are offered.
      if (place >= (next == nullptr ? std::max(wanted, most_offered) : wanted)) break;
      const double served = order[place]->seconds * static_cast<double>(place + 1);
      if (order[place]->fit.trial() == nullptr || (next != nullptr && served >= least)) continue;
      next = order[place];
      least = served;
    }
    return next;
  }

  void advance(Candidate& candidate) {
    const double before = elapsed();
    std::optional<Appearance> picture;
    try {
      picture = draw(*candidate.fit.trial());
    } catch (const Error&) {
      gl::check_context();
      // The first trials are the document itself, whose faults the user must hear of.
      if (!candidate.fit.comparable()) throw;
      job.reset();
      candidate.fit.refuse();
      return;
    }
    if (picture && candidate.fit.judge(*picture)) publish();
    if (candidate.fit.comparable()) candidate.seconds += elapsed() - before;
  }

  void publish() {
    best.clear();
    for (const Candidate* candidate : in_order()) {
      if (best.size() == most_offered) break;
      best.push_back(
          {candidate->fit.document(), candidate->preset, closeness_at(candidate->cost()), candidate->fit.picture()});
    }
    ++revision;
  }

  /// There is always a result before the clock is looked at.
  void step() {
    if (!unranked.empty()) return rank_one();
    if (candidates.size() < ranked.size()) return admit_one();
    if (options.from && candidates.empty()) return admit_own(*options.from);
    if (!job) in_hand = next_candidate();
    over = in_hand == nullptr || elapsed() >= options.seconds;
    if (!over) advance(*in_hand);
  }

  const std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  Renderer& renderer;
  MatchOptions options;
  MeasuredPhoto photo;

  std::vector<std::string> unranked;
  std::vector<RankedPreset> ranked;
  std::deque<Candidate> candidates;  ///< In the ranking's order.
  Candidate* in_hand = nullptr;
  std::optional<SurfaceJob> job;
  std::optional<std::pair<Document, Appearance>> drawn;

  std::vector<MatchedMaterial> best;
  int revision = 0;
  bool over = false;
};

Match::Match(Renderer& renderer, const Image& photo, MatchOptions options)
    : state_(std::make_unique<State>(renderer, photo, std::move(options))) {}

Match::~Match() = default;

bool Match::step() {
  if (!state_->over) state_->step();
  return state_->over;
}

double Match::progress() const { return state_->over ? 1 : std::min(state_->elapsed() / state_->options.seconds, 1.0); }

std::string Match::activity() const {
  if (state_->over) return "Finished";
  if (state_->options.from) return "Fitting the document";
  return state_->in_hand == nullptr ? "Ranking the library" : "Fitting " + state_->in_hand->preset;
}

const std::vector<MatchedMaterial>& Match::best() const { return state_->best; }

int Match::revision() const { return state_->revision; }

std::optional<std::string> Match::verdict() const {
  if (best().empty() || best().front().closeness >= least_closeness) return std::nullopt;
  if (state_->options.from)
    return "This document does not come close to the photo. Its pattern differs in ways that no control changes.";
  return "Nothing in the library comes close to this photo. It works best with one material that fills the frame, "
         "seen square on.";
}

}  // namespace cellsmith
