#include "document/circles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/words.hpp"
#include "document/groups.hpp"
#include "document/links.hpp"

namespace cellsmith {
namespace {

/// A layer is made in steps. One that is drawn inside another may still drive that one's filters.
enum class Step { noise, value, masked, written };

using LayerStep = std::pair<size_t, Step>;

struct Wait {
  LayerStep for_step;
  Place place;
  std::string verb;  ///< Empty between two steps of one layer.
};

/// Which step of the layer that has the link needs it.
Step step_needing(const Link& link, bool is_own_mask) {
  if (link.takes == Takes::mask) return is_own_mask ? Step::masked : Step::written;
  return link.filters ? Step::value : Step::noise;
}

/// And which step of the other it needs.
Step step_giving(Takes takes) {
  if (takes == Takes::cells) return Step::noise;
  return takes == Takes::value ? Step::value : Step::masked;
}

std::vector<Wait> waits_of(const Document& document, LayerStep waiting) {
  const size_t index = waiting.first;
  const Step step = waiting.second;
  const Layer& layer = document.layers[index];
  const Place place = place_of(document, index);
  std::vector<Wait> waits;
  if (step != Step::noise) waits.push_back({{index, static_cast<Step>(static_cast<int>(step) - 1)}, place});
  const auto wait_for = [&](const std::string& name, const Link& link) {
    const std::optional<size_t> other = linked_layer(document, name, index);
    if (!link.used || !other || step_needing(link, layer.mask && &name == &layer.mask->layer) != step) return;
    waits.push_back({{*other, step_giving(link.takes)},
                     step == Step::masked ? place / "mask" : link.place,
                     fmt::format("is {}", link.verb)});
  };
  for_each_link(layer, wait_for, place);
  if (step == Step::noise && std::ranges::count(noises_of(layer), below_source, &Noise::source) > 0) {
    for (size_t under = ground_of(document, index); under < index; ++under) {
      if (document.layers[under].group || !document.layers[under].writes.empty())
        waits.push_back({{under, Step::written}, place / "source", "waits for all the layers under it, among them"});
    }
  }
  return waits;
}

class CircleSearch {
 public:
  explicit CircleSearch(const Document& document) : document_(document) {}

  std::optional<Fault> follow(Wait wait) {
    const LayerStep here = wait.for_step;
    const auto [visit, is_new] = cleared_.try_emplace(here, false);
    if (visit->second) return std::nullopt;
    path_.push_back(std::move(wait));
    if (!is_new) return described(here.first, {std::ranges::find(path_, here, &Wait::for_step) + 1, path_.end()});
    for (Wait& next : waits_of(document_, here)) {
      if (std::optional<Fault> circle = follow(std::move(next))) return circle;
    }
    path_.pop_back();
    visit->second = true;
    return std::nullopt;
  }

 private:
  Fault described(size_t start, std::vector<Wait> waits) const {
    std::erase_if(waits, [](const Wait& wait) { return wait.verb.empty(); });
    const bool masks =
        std::ranges::all_of(waits, [](const Wait& wait) { return wait.for_step.second == Step::masked; });
    std::string fault = fmt::format("the {} are circular: layer {}", masks ? "masks" : "layers", name_of(start));
    for (const Wait& wait : waits)
      fault += fmt::format("{} {} {}", &wait == waits.data() ? "" : ", which", wait.verb, name_of(wait.for_step.first));
    return {waits.front().place, fault};
  }

  std::string name_of(size_t index) const { return in_quotes(document_.layers[index].name); }

  const Document& document_;
  std::vector<Wait> path_;             ///< The waits that led to the step in hand.
  std::map<LayerStep, bool> cleared_;  ///< False for the steps on the path.
};

}  // namespace

std::optional<Fault> circle_in(const Document& document) {
  CircleSearch search(document);
  for (size_t index = 0; index < document.layers.size(); ++index) {
    if (std::optional<Fault> circle = search.follow({{index, Step::written}})) return circle;
  }
  return std::nullopt;
}

}  // namespace cellsmith
