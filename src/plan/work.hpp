#pragma once

#include <glm/mat2x2.hpp>

#include <algorithm>
#include <cmath>

#include "base/rect.hpp"
#include "plan/octaves.hpp"
#include "points/point_spec.hpp"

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
  std::optional<Slot> mean;            ///< What stands in for the octaves that fade, if any do.
  std::map<std::string, Slot> layers;  ///< What its parameters name, by their keys.
  std::optional<Slot> below;           ///< The map that the `below` source is.
  std::optional<Slot> points;          ///< The table of a source with free points.
  int unrolled = 0;                    ///< Unless it is 0, only so many octaves show, and each is written out.
};

struct PlacedWarp {
  PlacedSource noise;
  double amount = 0;
  int passes = 1;
};

/// The way from a place in the picture to one in a layer, in the order of the members.
struct Placing {
  std::optional<Slot> at;      ///< The point of the cell that the place lies in.
  std::optional<Slot> inside;  ///< Or its frame.
  Mapping mapping = Mapping::plain;
  int mirrors = 0;
  bool in_tile = false;              ///< The mapping starts afresh in each tile, and a polar one ends at its rim.
  bool scrolls_first = true;         ///< Before it is turned, and so along the picture's axes.
  std::optional<glm::dvec2> middle;  ///< Of a single thing, round which the picture wraps.
  glm::dmat2 turn{1};
  glm::dvec2 thinning{1};
  bool stretched = false;  ///< It fills the frame that it is inside, whatever that one's proportions.
};

/// What a layer's noise is drawn for.
enum class Yield {
  noise,
  frame,  ///< Where in its cell each place lies, from -1 to 1, and the cell's length and width in picture widths.
  point,  ///< The uv of the cell's point. In both, z is 0 where a cell is empty.
  raw,    ///< The four numbers that a whole shader wrote, unclamped.
};

/// Where a noise of three coordinates is drawn. A place is a share of a volume's sides, or a unit vector.
struct Space {
  Domain domain = Domain::volume;
  glm::dvec3 voxel{1};  ///< How far a place moves along each axis from one pixel to the next.
  double slant = 0;     ///< How far it moves in z across the picture, so that a mean is taken at all depths.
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
  Placing placing;
  size_t sampled = 0;  ///< This many of its first inputs are read at any place, and the rest only pixel for pixel.
  Yield yields = Yield::noise;
  std::optional<Space> space;  ///< Nothing in a plane.
};

/// The mean of what its own plan draws.
struct MeanPass {};

/// A table of free points, which is made on the processor. Its inputs are the densities that they follow.
struct PointsPass {
  std::vector<PointSpec> sets;  ///< One for each octave, or of a warp two.
  PointQuery query;
  double orbit = 0;
  int speed = 0;
};

/// What its own plan draws as the loop begins, read back.
struct DensityPass {};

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

/// What filters work on. Only a whole shader has the last two.
enum class Channels { value, color, alpha };

/// A noise with its value shaped: for its filters, or for a stack that is too long for one program.
struct ValuePass {
  LayerInput layer;
  Channels yields = Channels::value;
};

/// The texels that a filter works on, as shaders/lib/filter.glsl has them.
struct FilterGrid {
  glm::ivec2 texels{1, 1};
  glm::dvec2 density{1, 1};
  int pixels = 1;
  bool coarse = false;
  bool tiles = true;
  bool color = false;
  bool whole = false;  ///< It is not drawn with each tile.

  /// A length in picture widths, in whole texels along the finer axis.
  int texels_along(double length) const { return static_cast<int>(std::ceil(length * std::max(density.x, density.y))); }
};

struct Round {
  int number = 0;
  int count = 0;
  int stride = 0;
};

/// One step of a filter, from its first input: that is the filter's input to begin with, and then the last state.
struct FilterPass {
  enum class Stage { begin, round, finish };

  Stage stage = Stage::begin;
  FilterGrid grid;
  std::string filter;  ///< Empty for the beginning that takes each texel's mean.
  Settings values;
  Round round;
  std::optional<Slot> by;
  bool by_itself = false;  ///< `by` is its own input, since it names no layer.
  std::optional<Slot> unfiltered;
};

/// Makes a noise again of its first input, which filters made.
struct JoinPass {
  std::optional<Slot> noise;  ///< The one that was filtered, for its cells. With none the input is a colour.
};

/// Looks over a height round each pixel. Its first input is that height, and its second the same or a whole picture of
/// it.
struct SurveyPass {
  Read read = Read::slope;
  double radius = 0;
  double angle = 0;
  double depth = 0;
  double aspect = 1;
  bool on_sphere = false;  ///< Its second input is then equirectangular, whichever section is drawn.
};

/// The heights that a survey takes round each pixel, as shaders/lib/survey.glsl lays them out.
constexpr int survey_taps(double radius) { return radius == 0 ? 4 : 24; }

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

/// Begins a group. It sets the surface so far aside, with the layer's coverage if the group has a mask.
struct OpenStep {
  int depth = 0;
  bool fresh = true;
  bool masked = false;
};

/// Ends a group, and lays the maps that it changes over those that were set aside.
struct CloseStep {
  int depth = 0;
  bool masked = false;
  double opacity = 1;
  std::optional<glm::dvec2> level_and_relief;  ///< Of a group that has a height of its own.
  std::optional<double> softness;              ///< Of one that meets what is below by height.
  std::vector<Map> maps;
};

/// It reads one layer at most, so that a stack can be cut between any two.
struct Step {
  std::variant<MaskStep, WriteStep, OpenStep, CloseStep> action;
  std::optional<Slot> layer;

  Read read() const {
    if (const auto* masking = std::get_if<MaskStep>(&action)) return masking->mask.read;
    if (const auto* writing = std::get_if<WriteStep>(&action)) return writing->write.read;
    const auto* closing = std::get_if<CloseStep>(&action);
    return closing != nullptr && closing->softness ? Read::height : Read::value;
  }
};

/// Stacks layers into the written maps, in linear light. `place_of` says where each goes.
struct StackPass {
  std::vector<LayerInput> layers;       ///< One for each of its first inputs.
  std::vector<std::vector<Step>> runs;  ///< The steps of each layer that writes, and of each end of a group.
  std::optional<Slot> below;            ///< The part of the stack from which it goes on.
  std::vector<Map> maps;                ///< With none, it hands every map and both coverages to the next part.
  bool lone = false;  ///< Its one map goes to the first target, a colour in sRGB, for a layer or a survey to read.
  std::optional<Slot> aside;  ///< If it begins by closing a group: the part of the stack on which that was opened.
  bool tailored = false;      ///< Ranges and levels that change nothing are left out of its program.
};

/// What its own plan draws, over the whole picture at once, so that any tile can see far round itself. That plan's
/// passes after its result are the rounds of a filter, each of which is drawn over the whole of the last.
struct WholePass {
  Rect area;  ///< A picture that does not tile needs a margin, where one that does wraps round.
};

/// Makes a map of the stack's result, which is its first input. Settings that the map does not use stay at 0.
struct MapPass {
  Map map = Map::color;
  double depth = 0;
  bool green_down = false;
  double occlusion = 0;
  glm::dvec2 occlusion_radius{0, 0};  ///< As shares of the picture's width and height.
  std::optional<Slot> relief;         ///< The whole height at a modest size, in which any occlusion finds the horizon.
  bool on_sphere = false;
};

/// Near a pole, a normal is taken from up to this many pixels east and west, as shaders/lib/sphere.glsl has it.
constexpr int widest_normal_stride = 16;

using PassWork = std::variant<NoisePass, MeanPass, BlankPass, ValuePass, FilterPass, JoinPass, SurveyPass, StackPass,
                              WholePass, MapPass, PointsPass, DensityPass>;

}  // namespace cellsmith
