#pragma once

#include <fmt/format.h>
#include <glm/vec4.hpp>

#include <functional>
#include <span>

#include "cellsmith/document/document.hpp"
#include "glsl/compose/number_record.hpp"
#include "image/image_use.hpp"
#include "image/sampling.hpp"

namespace cellsmith {

/// A shader before the files that it names are put in.
struct ShaderText {
  std::string head;                  ///< Declarations, and the lines that include the library's files.
  std::vector<std::string> imports;  ///< The paths of the user's files, once for each use.
  std::string body;
  std::optional<size_t> buffer;  ///< Its one import stands for this one of that file's buffers.
};

struct SampledImage {
  std::string path;  ///< May be empty.
  ImageUse use = ImageUse::data;
  Sampling sampling;
  std::string buffer;  ///< Unless it is empty, this buffer is read in the image's stead,
  size_t owner = 0;    ///< from this one of the shader's sets of buffers.
};

struct BufferShaders;

/// By their numbers.
using ImportsWithLoops = std::map<int, std::shared_ptr<const UserSource>>;

/// A vertex stage that does more than cover the viewport. It may use the shader's numbers, but not its tables.
struct PatchVertex {
  ShaderText text;
  std::string main;
  size_t varying_rows = 0;  ///< Its own.
};

/// A fragment shader composed from a plan. Unless it is standalone, its text depends only on the
/// document's structure, and every number is a uniform.
struct Shader {
  ShaderText text;
  std::vector<glm::vec4> numbers;  ///< The text calls these number_0, number_1 and so on.
  std::vector<glm::vec4> tables;   ///< It reads these with table_row(i).

  /// By the samplers that read them.
  std::map<std::string, SampledImage> images;

  std::vector<std::string> blank_samplers;  ///< Of any type. Each is to have a texture unit with nothing on it.
  std::vector<std::shared_ptr<const BufferShaders>> buffers;
  ImportsWithLoops loops;  ///< With any, it has a second target, for shaders/passes/loop_budget.glsl.
  std::optional<PatchVertex> patch_vertex;
};

/// How a shader gets its numbers.
enum class Numbers {
  uniforms,  ///< All from a block, so that an edit compiles nothing.
  literals,  ///< Written out, in a text that is for people to read and for any version of GLSL.
  sliders,   ///< The same, but with a uniform for each main setting.
};

/// A setting that a shader takes from a `float` uniform.
struct Slider {
  Parameter parameter;
  std::string uniform;
  double value;
};

struct SliderGroup {
  std::string name;
  std::string detail;
  std::vector<Slider> sliders;
  bool always_open = false;  ///< A page folds the others away if it has controls to show.
};

/// Collects a shader's lines, includes and numbers.
class ShaderBuilder {
 public:
  /// Only a standalone text can have a `record`.
  explicit ShaderBuilder(Hash hash, Numbers numbers = Numbers::uniforms, NumberRecord* record = nullptr);

  /// Whether the text is to leave the program. Only then may it depend on names and values.
  bool standalone() const { return mode_ != Numbers::uniforms; }

  bool records() const { return record_ != nullptr; }

  /// Whether work may be left out of the text because its numbers make it idle.
  bool takes_shortcuts() const { return standalone() && !records(); }

  bool has_sliders() const { return mode_ == Numbers::sliders; }

  Hash hash() const { return hash_; }

  void include(const std::string& path);

  /// Brings in a file of the user's, once for each use, and returns its number.
  int add_import(const Operator& source, std::optional<size_t> buffer = std::nullopt);
  void add_image(const std::string& sampler, SampledImage image) { shader_.images[sampler] = std::move(image); }
  void add_blank_sampler(std::string sampler) { shader_.blank_samplers.push_back(std::move(sampler)); }

  /// Returns the `owner` that its images have.
  size_t add_buffers(std::shared_ptr<const BufferShaders> buffers);

  /// Closes the `main` of a shader that Cellsmith draws.
  void end_main();

  /// What shaders/lib/inputs.glsl knows an image by. Throws Error if there is no room for one more.
  int image_handle(const std::string& path, ImageUse use = ImageUse::color);

  /// Puts a table of free points in a standalone text, and returns where it starts.
  size_t add_point_rows(const std::vector<glm::vec4>& rows);

  /// Adds a line, indented by the braces that are open.
  template <class... Args>
  void line(fmt::format_string<Args...> code, Args&&... args) {
    add_line(fmt::format(code, std::forward<Args>(args)...));
  }

  /// In a standalone text these add a comment, a comment beside the last line, an empty line and a heading.
  /// The words may be anyone's.
  void note(std::string_view words);
  void remark(std::string_view words);
  void gap();
  void section(std::string_view title);

  /// Adds a loop over `i`. It ends early once `stop`, which may use the body's variables, is true.
  void repeat(int turns, const std::function<void()>& body, std::string_view stop = "");

  /// Writes out each turn of such a loop, so that their number is structure. The body must hold no other loop.
  void unroll(int turns, const std::function<void()>& body);

  /// Each stores a value, and returns the GLSL expression that reads it.
  std::string number(double value, double tolerance = NumberRecord::fine);
  std::string number(glm::dvec2 value);
  std::string number(glm::dvec3 value);
  std::string number(glm::dvec4 value);

  /// The same for a colour in sRGB with one number more, and in a standalone text for a stop's colour in its space.
  std::string color(glm::dvec4 value);
  std::string stop_color(Color value, ColorSpace space);

  /// An `int` and a `bool`, which are written out unless a control drives them.
  std::string whole(int value);
  std::string truth(bool value);

  /// Like `number`, for a value that deserves a slider. It joins the group that was last begun.
  std::string setting(const Parameter& parameter, double value);
  void group(std::string name, std::string detail, bool always_open = false);
  const std::vector<SliderGroup>& sliders() const { return sliders_; }

  /// Declares a `vec4` that holds the loop's row `i`.
  /// Room is kept for `most_rows`, so that their number is not structure.
  void declare_row(std::string_view name, std::vector<glm::dvec4> rows, size_t most_rows);

  Shader finish() const;

 private:
  void add_line(const std::string& code);

  /// Records a value, and returns what stands in its place, if anything does.
  std::optional<std::string> stand_in(double value, double tolerance = NumberRecord::fine);
  std::optional<std::string> stand_in(Color value, std::optional<ColorSpace> space);

  template <int size>
  std::string written(glm::vec<size, double> value, double tolerance = NumberRecord::fine);

  Hash hash_;
  Numbers mode_;
  NumberRecord* record_;
  std::vector<SliderGroup> sliders_;
  std::vector<std::string> includes_;
  Shader shader_;  ///< All but its head and its body.
  int image_handles_ = 0;
  std::string body_;
  size_t depth_ = 0;
  std::optional<int> unrolled_turn_;
  std::vector<glm::vec4> point_rows_;
  size_t open_row_ = 0;  ///< The row of its numbers that single numbers are filling.
  int free_components_ = 0;
};

}  // namespace cellsmith
