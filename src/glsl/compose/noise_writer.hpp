#pragma once

#include "glsl/compose/shader_builder.hpp"
#include "plan/work.hpp"

namespace cellsmith {

/// Writes the functions of one layer's noise. This is what is the same in every domain: the sum of octaves, the warp
/// and the motion. plane_noise.cpp and solid_noise.cpp have the rest.
class NoiseWriter {
 public:
  /// What the noise's inputs are, by their slots.
  struct Inputs {
    std::function<double(Slot)> mean;
    std::function<std::string(Slot)> surface_function;
    std::function<const PointsPass&(Slot)> points;
  };

  NoiseWriter(ShaderBuilder& code, const NoisePass& work, const Catalog& catalog, Inputs inputs);
  NoiseWriter(const NoiseWriter&) = delete;
  NoiseWriter& operator=(const NoiseWriter&) = delete;
  virtual ~NoiseWriter() = default;

  virtual void write_functions(const std::string& tag) = 0;

  /// The body of a `main` that puts one cell's point in `result`.
  virtual void write_point() = 0;

 protected:
  /// Declares the grid, and returns the expression for the source's noise on it.
  virtual std::string call_source(const PlacedSource& noise, NoiseRole role, bool in_loop) = 0;

  /// A `vec2` whose larger number is how many of the octave's cells a pixel spans.
  virtual std::string cells_per_pixel() = 0;

  /// A statement that follows the first octave of the layer's own noise, if any does.
  virtual std::string after_first_octave() { return ""; }

  /// Writes `Noise NAME(PARAMETERS)`, which is the source or the sum of its octaves.
  void source_function(const std::string& name, std::string_view parameters, const PlacedSource& noise, NoiseRole role);

  /// A warp needs an unrelated value for each axis, which it gets by another seed. A light source is called for all of
  /// them side by side, where they share much of their work. Any other is called in a loop, and so is compiled once.
  bool warps_all_axes_at_once() const;

  /// Writes `vecN NAME(PARAMETERS)`, which is the value of the warp's noise for each of the seeds.
  void all_axes_function(const std::string& name, std::string_view parameters, const PlacedSource& noise,
                         std::span<const std::string_view> seeds);

  /// Declares `placement` and `identity` for the octave `i`, or for the first.
  void declare_octave(const PlacedSource& noise, bool in_loop);

  void set_motion(NoiseRole role);

  /// The warp's amount, for a standalone text.
  std::string warp_setting();

  /// Whether the layer's function can be asked for its warp's noise, which it leaves in `push.y`.
  bool measures_warp() const { return work().warp && work().warp->noise.fractal && !code_.standalone(); }
  void show_warp_if_asked();

  ShaderBuilder& code() const { return code_; }
  const NoisePass& work() const { return work_; }
  const Catalog& catalog() const { return catalog_; }
  const Inputs& inputs() const { return inputs_; }

 private:
  struct OctaveAdder {
    std::string settings;  ///< The last arguments of `add_octave`.
    std::string faded;     ///< True once no further octave shows.
  };

  /// Declares `sum`.
  OctaveAdder begin_octaves(const PlacedSource& noise, NoiseRole role, const Fractal& fractal);
  void for_each_octave(const PlacedSource& noise, const OctaveAdder& adder, const std::function<void()>& body);
  void octave_loop(const PlacedSource& noise, NoiseRole role, const Fractal& fractal);

  ShaderBuilder& code_;
  const NoisePass& work_;
  const Catalog& catalog_;
  Inputs inputs_;
};

/// With `framed`, it keeps the frame of the cell that it finds.
std::unique_ptr<NoiseWriter> plane_noise_writer(ShaderBuilder& code, const NoisePass& work, const Catalog& catalog,
                                                NoiseWriter::Inputs inputs, bool framed);
std::unique_ptr<NoiseWriter> solid_noise_writer(ShaderBuilder& code, const NoisePass& work, const Catalog& catalog,
                                                NoiseWriter::Inputs inputs);

}  // namespace cellsmith
