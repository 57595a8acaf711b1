#pragma once

#include <optional>
#include <string>
#include <string_view>

/// GLSL as a tree whose names are resolved and whose expressions have types, for writing it in other languages.
namespace cellsmith::translate {

struct Symbol;

/// Each of the last three converts to those after it.
enum class Scalar { none, boolean, integer, unsigned_integer, floating };

/// As it starts, it is `void`.
struct Type {
  Scalar scalar = Scalar::none;
  int rows = 1;  ///< The components of a vector, or of a matrix's column.
  int columns = 1;
  const Symbol* record = nullptr;  ///< A struct.
  int length = 0;                  ///< Of an array.

  static constexpr int unknown_length = -1;

  bool operator==(const Type&) const = default;

  bool is_array() const { return length != 0; }
  bool is_compound() const { return is_array() || record != nullptr; }
  bool is_matrix() const { return !is_compound() && columns > 1; }
  bool is_scalar() const { return !is_compound() && components() == 1; }
  int components() const { return rows * columns; }

  /// The same shape of another scalar.
  Type of(Scalar other) const { return {other, rows, columns}; }

  /// What an index gives.
  Type element() const;
};

/// One of GLSL's own, other than a sampler.
std::optional<Type> type_named(std::string_view word);

/// Of a scalar, a vector, a matrix or `void`.
std::string glsl_name(const Type& type);

/// Whether GLSL takes the one for the other with no constructor.
bool converts(const Type& from, const Type& to);

}  // namespace cellsmith::translate
