#pragma once

#include "glsl/import/user_source.hpp"

/// A guest is a user's file, rewritten to stand in one GLSL 330 program with Cellsmith's code and with other guests.
/// Guests are numbered from 0 in the order that they stand there.
namespace cellsmith {

/// The line of composed text in whose place a file goes. The path is spelled so that no character of it is code.
std::string guest_marker(const std::string& path);
std::optional<std::string> read_guest_marker(std::string_view line);

/// What a guest's variable is called in the program.
std::string guest_variable(int number, std::string_view name);

/// The NAME under which a guest offers NAME_noise and NAME_point, as a built-in source does.
/// Before calling a picture, set its variables `cellsmith_size` and `cellsmith_time`.
std::string guest_entry(int number);

struct Guest {
  std::string text;
  Listing origins;  ///< For each line of the text, the user's line to blame.
};

/// Names that the file declares and that are `taken` are changed.
Guest translate_guest(const Operator& source, int number, const Names& taken);

/// A compiler's message with the names as the user wrote them.
std::string with_own_names(std::string message, int guests);

}  // namespace cellsmith
