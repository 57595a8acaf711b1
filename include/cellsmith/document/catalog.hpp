#pragma once

#include <span>
#include <string_view>

#include "cellsmith/document/parameter.hpp"

namespace cellsmith {

/// A source or a tone step, as its GLSL file describes itself.
struct Operator {
  std::string name;
  std::string help;
  std::vector<Parameter> parameters;
  bool has_points = false;  ///< A source whose feature points can be listed.
  bool plain = false;       ///< A source that yields only a value, and nothing about cells.
  bool uniform = false;     ///< A source that is the same everywhere, so that cells and seeds mean nothing to it.
  double row_height = 1;    ///< Of a source's cells, in cell widths, while `staggered` holds.
  Condition staggered;

  /// A value for every parameter: the one in `settings` where that is acceptable, or else the default.
  Settings complete(const Settings& settings = {}) const;

  double row_height_with(const Settings& settings) const;
};

/// Every source and tone step that a document can name.
struct Catalog {
  std::vector<Operator> sources;
  std::vector<Operator> tones;

  /// Both take a name in any letter case, and throw Error, with the nearest name, for an unknown one.
  const Operator& source(std::string_view name) const;
  const Operator& tone(std::string_view name) const;
};

}  // namespace cellsmith
