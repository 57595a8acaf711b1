#include "glsl/translate/type.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

namespace cellsmith::translate {

Type Type::element() const {
  if (is_array()) return {scalar, rows, columns, record};
  return {scalar, is_matrix() ? rows : 1};
}

std::optional<Type> type_named(std::string_view word) {
  static const auto types = [] {
    std::map<std::string, Type, std::less<>> all{{"void", {}}};
    for (int rows = 1; rows <= 4; ++rows) {
      for (const Scalar scalar : {Scalar::boolean, Scalar::integer, Scalar::unsigned_integer, Scalar::floating})
        all[glsl_name({scalar, rows})] = {scalar, rows};
      for (int columns = 2; columns <= 4 && rows > 1; ++columns) {
        const Type matrix{Scalar::floating, rows, columns};
        all[glsl_name(matrix)] = all[fmt::format("mat{}x{}", columns, rows)] = matrix;
      }
    }
    return all;
  }();
  const auto found = types.find(word);
  return found == types.end() ? std::nullopt : std::optional(found->second);
}

std::string glsl_name(const Type& type) {
  constexpr std::array scalars{"void", "bool", "int", "uint", "float"};
  constexpr std::array vectors{"", "bvec", "ivec", "uvec", "vec"};
  const auto index = static_cast<size_t>(type.scalar);
  if (type.columns == 1) return type.rows == 1 ? scalars.at(index) : fmt::format("{}{}", vectors.at(index), type.rows);
  return type.columns == type.rows ? fmt::format("mat{}", type.rows) : fmt::format("mat{}x{}", type.columns, type.rows);
}

bool converts(const Type& from, const Type& to) {
  return from == to ||
         (!from.is_compound() && from.scalar >= Scalar::integer && from.scalar < to.scalar && from.of(to.scalar) == to);
}

}  // namespace cellsmith::translate
