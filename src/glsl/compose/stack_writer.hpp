#pragma once

#include "glsl/compose/shader_builder.hpp"
#include "plan/work.hpp"

namespace cellsmith {

/// Writes the statements of a stack into the function that is open. They need lib/surface.glsl and a `loop_phase()`.
class StackWriter {
 public:
  /// Declares `x` and `color`, which it works in.
  StackWriter(ShaderBuilder& code, const Catalog& catalog, bool tailored = false);

  /// Declares `Noise layer_TAG` for the next slot, and shapes its value. `noise` is an expression. With `never`, a
  /// condition that is false, it stands in a loop that runs once.
  void read_layer(const LayerInput& input, const std::string& tag, std::string_view noise, std::string_view never = "");

  /// Declares `surface`, and for each depth of the stack's groups `under_DEPTH` and `cover_DEPTH`.
  void declare_surface(const StackPass& stack);

  /// Changes those, and `coverage` and `write_coverage`, which the caller declares.
  void apply(const Step& step);

 private:
  struct Named {
    std::string variable;
    bool has_cells = false;
    bool whole_shader = false;

    std::string member(std::string_view name, std::string_view without_cells) const;
    std::string cell() const { return member("cell", "0.5"); }
  };

  std::string reading(const Named& layer, Read read, int variant);
  std::string level_read(const Named& layer, Read read, int variant);
  std::string remapped(const std::string& input, glm::dvec2 range);
  void shape(const std::string& input, glm::dvec2 range, const Tone& tone, const Named& layer);
  void apply(const MaskStep& step, const Named& layer);
  void apply(const WriteStep& step, const Named& layer);
  void apply(const OpenStep& step, const Named& layer);
  void apply(const CloseStep& step, const Named& layer);
  void look_up(const Gradient& gradient);

  ShaderBuilder& code_;
  const Catalog& catalog_;
  bool takes_shortcuts_;
  std::vector<Named> layers_;
};

/// The expression for what a survey gives, from an expression for the `Survey` of shaders/lib/survey.glsl.
std::string survey_result(ShaderBuilder& code, const SurveyPass& work, std::string_view survey);

/// The one for what a lone stack gives, from its `surface`.
std::string lone_result(Map map);

}  // namespace cellsmith
