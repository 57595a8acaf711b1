#pragma once

#include "base/rect.hpp"
#include "plan/octaves.hpp"

/// The kinds of work that a pass can be. Each holds all that its pixels depend on, besides its inputs, and nothing
/// else: no names, and nothing of the layers round it.
namespace cellsmith {

/// A position among a pass's inputs.
using Slot = size_t;

/// A source, laid on the grid of each of its octaves.
struct PlacedSource {
  std::string source;
  Settings values;
  std::vector<Octave> octaves;
  std::optional<Fractal> fractal;
  std::optional<Slot> mean;  ///< What stands in for the octaves that fade, if any do.
};

struct PlacedWarp {
  PlacedSource noise;
  double amount = 0;
  int passes = 1;
};

/// A layer's raw noise, before its range and tone: value, cell, facet and center.
struct NoisePass {
  PlacedSource noise;
  std::optional<PlacedWarp> warp;
  std::optional<Motion> motion;
  std::optional<Slot> shift;  ///< The noise in each of whose cells this one starts afresh.
  bool periodic = true;
  glm::ivec2 picture_size{1, 1};  ///< What a whole shader is told, even in a smaller draft.
  bool shows_warp = false;        ///< Puts a fractal warp's noise in place of the value, so that it can be measured.
};

/// The mean of what its own plan draws.
struct MeanPass {};

/// Zero everywhere, which as a noise is empty cells.
struct BlankPass {};

struct Shaping {
  glm::dvec2 range{0, 1};
  Tone tone;
};

/// How an input becomes what writes and masks read of a layer.
struct LayerInput {
  bool has_cells = true;
  bool whole_shader = false;       ///< Its colour and alpha stand where cells would.
  std::optional<Shaping> shaping;  ///< Nothing if the input is shaped already.
};

/// A noise with its value shaped, for a stack that is too long for one program.
struct ValuePass {
  LayerInput layer;
};

/// The two running products of masks that a write may be under.
enum class Coverage { layer, write };

/// Multiplies a coverage by one mask. A mask that reads a masked layer takes a further step for that layer's.
struct MaskStep {
  Mask mask;
  Coverage coverage = Coverage::layer;
  bool first = true;  ///< Starts the product afresh.
};

struct WriteStep {
  Write write;
  bool layer_masked = false;
  bool write_masked = false;
};

/// It reads one layer at most, so that a stack can be cut between any two.
struct Step {
  std::variant<MaskStep, WriteStep> action;
  std::optional<Slot> layer;

  Read read() const {
    const auto* masking = std::get_if<MaskStep>(&action);
    return masking != nullptr ? masking->mask.read : std::get<WriteStep>(action).write.read;
  }
};

/// Stacks layers into the written maps, in linear light. `place_of` says where each goes.
struct StackPass {
  std::vector<LayerInput> layers;       ///< One for each of its first inputs.
  std::vector<std::vector<Step>> runs;  ///< The steps of each layer that writes, from the bottom up.
  std::optional<Slot> below;            ///< The part of the stack from which it goes on.
  std::vector<Map> maps;                ///< With none, it hands every map and both coverages to the next part.
};

/// Its own plan's height map, whole and at a modest size, in which occlusion looks for the horizon. It lets any tile
/// see its surroundings, however large the picture.
struct ReliefPass {
  Rect area;  ///< A picture that does not tile needs a margin, where one that does wraps round.
};

/// Makes a map of the stack's result, which is its first input. Settings that the map does not use stay at 0.
struct MapPass {
  Map map = Map::color;
  double depth = 0;
  bool green_down = false;
  double occlusion = 0;
  glm::dvec2 occlusion_radius{0, 0};  ///< As shares of the picture's width and height.
  std::optional<Slot> relief;
};

using PassWork = std::variant<NoisePass, MeanPass, BlankPass, ValuePass, StackPass, ReliefPass, MapPass>;

}  // namespace cellsmith
