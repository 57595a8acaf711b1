#pragma once

#include "glsl/translate/tree.hpp"

/// Microsoft's older compiler cannot write to a part of a vector or of a matrix that a variable picks (error X3500).
namespace cellsmith::translate {

/// If `target` is such a part, or lies in one, the vector or the matrix. Otherwise null.
const Node* indexed_whole(const Node& target);

/// A function that does such a write with constant indices.
struct IndexedWrite {
  /// The whole comes last, so that it is copied in after the others have had any effect on it.
  std::vector<const Node*> arguments;
  std::string rest;  ///< All that follows its name. It returns the type of the write.
};

/// Nothing for any other expression.
std::optional<IndexedWrite> indexed_write(const Node& expression);

}  // namespace cellsmith::translate
