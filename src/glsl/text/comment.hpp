#pragma once

#include "glsl/text/listing.hpp"

namespace cellsmith {

/// The comments that belong to one declaration: prose, and tags that each start with "@".
/// docs/shaders.md gives their form. The text must outlive it.
struct Comment {
  struct Tag {
    std::string_view name;
    std::string_view rest;
  };
  std::string help;
  std::vector<Tag> tags;

  void add(std::string_view line);

  bool has(std::string_view name) const;

  /// Throws Error for any other tag.
  void allow_only(const std::vector<std::string>& names) const;
};

/// What follows "//" on a line, or lies between "/*" and "*/".
std::string_view remark_in(std::string_view line);

/// The comments that stand alone directly above the lines from `first` to `last` of a listing, and those beside them.
Comment comment_at(const Listing& listing, size_t first, size_t last);

/// The comment that a file opens with.
Comment opening_comment(const Listing& listing, const std::string& file);

}  // namespace cellsmith
