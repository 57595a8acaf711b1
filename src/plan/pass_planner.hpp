#pragma once

#include <functional>

#include "plan/grids.hpp"
#include "plan/planner.hpp"
#include "plan/stack.hpp"

namespace cellsmith {

/// What a plan shares with the plans inside it.
struct Planning {
  const Document& document;  ///< It is valid.
  const Catalog& catalog;
  Purpose purpose;
  Grids grids;
  std::map<Key, Pass> wholes;  ///< Each is planned once, however many plans read it.
  bool of_density = false;
  bool tailored = false;  ///< Its programs are quicker to run, but longer to compile and less often used again.
};

/// Builds one plan. Each `add` puts in a pass after all that it needs, unless it is there already, and returns its
/// position. They are defined in noise_passes.cpp, point_passes.cpp, filter_passes.cpp and stack_passes.cpp.
class PassPlanner {
 public:
  /// `picture` is the size that the document is drawn at, of which `section` is then taken.
  PassPlanner(Planning& planning, glm::ivec2 picture, int samples = 1, const Section& section = {});

  Plan& plan() { return plan_; }

  /// A noise is `alone` if one pass reads it, and no other noise.
  size_t add_noise(size_t index, Yield yields = Yield::noise, bool alone = false);

  /// The whole of a stack, or the last of its parts. `inputs` gains the key of each reading.
  size_t add_stack(const Stack& stack, std::vector<Key>* inputs = nullptr);

  /// What `fill` returns the position of, drawn whole on a grid. `what` tells it from all else on the same grid.
  size_t add_whole(Key what, const FilterGrid& grid, Rect area, const std::function<size_t(PassPlanner&)>& fill);

 private:
  /// The first `count` filters of a layer, over some of its channels.
  struct Chain {
    size_t layer;
    size_t count;
    Channels channels = Channels::value;
  };

  void add_source_inputs(Pass& pass, PlacedSource& placed, size_t index, NoiseRole role);
  Pass mean_of(const Layer& layer, NoiseRole role) const;

  /// Both do nothing unless the source has free points. `layer` is the one at `index`, with the points it borrows.
  void add_points(Pass& pass, PlacedSource& placed, const Layer& layer, size_t index, NoiseRole role);
  void add_points_for_mean(Plan& plan, Pass& pass, PlacedSource& placed, NoiseRole role) const;
  static Pass density_of(Planning& planning, size_t layer);

  size_t add_chain(Chain chain);
  size_t add_filter(Chain before);
  size_t add_rounds(const Pass& model, size_t input, const FilterNeeds& needs, double reach);
  size_t add_gathered(Key what, FilterGrid grid, int channels, const std::function<size_t(PassPlanner&)>& fill);

  size_t add_reading(const Reading& reading, bool alone = false);
  size_t add_shaped(size_t input, const LayerInput& shaping);
  size_t add_value(size_t layer);
  size_t add_map_so_far(Map map, StackPoint point);
  size_t add_survey(const Reading& reading);

  /// The position that `make` returns, or that it returned before for the same `what`.
  size_t once(Key what, const std::function<size_t()>& make);

  /// Throws Error if the plan is for a shader, which cannot hold what the layer does.
  void refuse_in_shader(size_t layer, std::string_view reason) const;

  Planning& planning_;
  const Document& document_;
  const Catalog& catalog_;
  std::optional<Space> space_;
  Plan plan_;
  std::map<Key, size_t> added_;
};

/// Returns its slot.
inline Slot add_input(Pass& pass, size_t input) {
  pass.inputs.push_back(input);
  return pass.inputs.size() - 1;
}

}  // namespace cellsmith
