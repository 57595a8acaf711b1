#pragma once

#include <string>

namespace cellsmith {

/// A whole shader without the branches that its choices rule out, and the functions that nothing then calls. It does
/// the same, and every line keeps its number. No macro may write a variable or hide part of a statement, and
/// both sides of a "?" must have one type.
///
/// A driver drops all that too, but Mesa first inlines every call. That takes it ten times as long for `cellular`.
std::string specialised(std::string text);

}  // namespace cellsmith
