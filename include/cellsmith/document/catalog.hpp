#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "cellsmith/document/parameter.hpp"

namespace cellsmith {

struct UserSource;

/// A source or a tone step, as its GLSL file describes itself.
struct Operator {
  std::string name;  ///< For a source in a file of the user's, that file's absolute path.
  std::string help;
  std::vector<Parameter> parameters;
  bool has_points = false;  ///< A source whose feature points can be listed.
  bool plain = false;       ///< A source that yields only a value, and nothing about cells.
  bool uniform = false;     ///< A source that is the same everywhere, so that cells and seeds mean nothing to it.
  double row_height = 1;    ///< Of a source's cells, in cell widths, while `staggered` holds.
  Condition staggered;
  bool picture = false;                    ///< See `whole_shader`.
  bool translucent = false;                ///< A whole shader whose alpha counts.
  bool timed = false;                      ///< A whole shader that reads the clock, and so moves by itself.
  std::vector<std::string> warnings;       ///< What in the user's file was passed over, each with its line.
  std::shared_ptr<const UserSource> file;  ///< Null unless it comes from a file of the user's.
  bool faulty = false;                     ///< Its file cannot be drawn, and may have more parameters than it tells.
  bool missing = false;                    ///< The fault is that there is no such file.
  bool derivatives = false;                ///< It compares neighbouring pixels, as `fwidth` and `texture` do.

  /// Whether it is a whole fragment shader: its one cell is the picture, and it has colours of its own.
  bool whole_shader() const { return picture; }

  /// The name for people to read, which of a path is only the last part.
  std::string label() const;

  /// A value for every parameter: the one in `settings` where that is acceptable, or else the default.
  Settings complete(const Settings& settings = {}) const;

  double row_height_with(const Settings& settings) const;
};

/// Whether a path ends as GLSL files do: in .glsl, .frag, .fs, .fsh, .vert, .vs or .vsh.
bool names_shader(const std::filesystem::path& path);

/// Every source and tone step that a document can name.
struct Catalog {
  std::vector<Operator> sources;
  std::vector<Operator> tones;

  /// Describes the GLSL file at an absolute path, or throws Error if it cannot be read.
  std::function<const Operator&(const std::filesystem::path&)> describe_file;

  /// Both take a name in any letter case, and throw Error, with the nearest name, for an unknown one.
  /// A source's name may also be the path of a GLSL file.
  const Operator& source(std::string_view name) const;
  const Operator& tone(std::string_view name) const;
};

}  // namespace cellsmith
