#pragma once

#include <span>
#include <string>

namespace cellsmith {

/// Whole lines of a generated shader.
struct Section {
  std::string file;  ///< What to call the file that they come from, or empty.
  std::string text;
};

inline std::string text_of(std::span<const Section> sections) {
  std::string text;
  for (const Section& section : sections) text += section.text;
  return text;
}

}  // namespace cellsmith
