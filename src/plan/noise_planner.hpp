#pragma once

#include "plan/planner.hpp"

namespace cellsmith {

/// Whether the source tells cells apart, and does not only give a value or a colour.
inline bool has_cells(const Operator& source) { return !source.plain && !source.whole_shader(); }

/// The layer that shifts this one, unless it has no cells to do it by.
std::optional<size_t> shifter_of(const Document& document, const Layer& layer, const Catalog& catalog);

/// Adds the noise of a valid document's layers to a plan, each once, after the means and the shifter that it needs.
class NoisePlanner {
 public:
  NoisePlanner(Plan& plan, const Document& document, const Catalog& catalog, Purpose purpose)
      : plan_(plan), document_(document), catalog_(catalog), purpose_(purpose) {}

  /// Returns the position of its pass. It is `alone` if the plan will have no other.
  size_t add(size_t index, bool alone = false);

 private:
  Pass mean_of(const Layer& layer, NoiseRole role) const;

  Plan& plan_;
  const Document& document_;
  const Catalog& catalog_;
  Purpose purpose_;
  std::map<size_t, size_t> added_;  ///< Passes by their layers.
};

}  // namespace cellsmith
