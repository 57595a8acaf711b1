#pragma once

#include <fmt/format.h>
#include <glm/vec4.hpp>

#include <span>

#include "cellsmith/document/document.hpp"

namespace cellsmith {

/// A fragment shader composed from a document. Its text depends only on the document's structure;
/// every number is a uniform. Equal shaders draw equal pictures.
struct Shader {
  std::string text;                ///< With its includes not yet expanded.
  std::vector<glm::vec4> numbers;  ///< The text calls these number_0, number_1 and so on.
  std::vector<glm::vec4> tables;   ///< It reads these with table_row(i).

  /// The samplers of the user's files, and the path of each one's image, which may be empty.
  std::map<std::string, std::string> images;

  /// The text, the numbers and the paths as one string, to look up what was drawn with them.
  std::string key() const;
};

/// Collects a shader's lines, includes and numbers.
class ShaderBuilder {
 public:
  explicit ShaderBuilder(Hash hash);

  void include(const std::string& path);

  /// Adds a line, indented by the braces that are open.
  template <class... Args>
  void line(fmt::format_string<Args...> code, Args&&... args) {
    add_line(fmt::format(code, std::forward<Args>(args)...));
  }

  /// Each stores a value, and returns the GLSL expression that reads it.
  std::string number(double value);
  std::string number(glm::dvec2 value);
  std::string number(glm::dvec4 value);

  /// Stores rows for a loop to read, and returns the expression for the row at the GLSL `index`.
  std::string table(std::span<const glm::dvec4> rows, std::string_view index);

  /// Adds the lines that give a source's or tone step's variables their values.
  void assign(const Operator& owner, const Settings& settings);

  /// Brings in a source, built in or the user's, and adds the lines that ready it for a picture of `size`.
  /// Returns the NAME of its NAME_noise. Throws Error for a file that has a fault.
  std::string use_source(const Operator& source, const Settings& settings, glm::ivec2 size);

  Shader finish() const;

 private:
  void add_line(const std::string& code);
  void assign(const std::string& variable, const Parameter& parameter, const Value& value, std::string_view type = {});
  void assign_curve(const std::string& variable, const Curve& curve);

  std::vector<std::string> includes_;
  std::vector<std::string> guests_;  ///< The paths of the user's files, once for each use.
  std::map<std::string, std::string> images_;
  std::string body_;
  size_t depth_ = 0;
  std::vector<glm::vec4> numbers_;
  std::vector<glm::vec4> tables_;
  size_t open_row_ = 0;  ///< The row of `numbers_` that single numbers are filling.
  int free_components_ = 0;
};

}  // namespace cellsmith
