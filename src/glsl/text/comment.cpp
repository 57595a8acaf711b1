#include "glsl/text/comment.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "cellsmith/base/error.hpp"
#include "glsl/text/lines.hpp"

namespace cellsmith {
namespace {

/// A tag starts a word, which an address does not.
size_t find_tag(std::string_view line, size_t from) {
  size_t at = line.find('@', from);
  while (at != std::string_view::npos && at > 0 && !trim(line.substr(at - 1, 1)).empty()) at = line.find('@', at + 1);
  return at;
}

bool is_only_remark(std::string_view line) {
  line = trim(line);
  return line.starts_with("//") || (line.starts_with("/*") && line.find("*/") == line.size() - 2);
}

}  // namespace

void Comment::add(std::string_view line) {
  size_t at = find_tag(line, 0);
  if (const std::string_view prose = trim(line.substr(0, at)); !prose.empty())
    help.append(help.empty() ? "" : " ").append(prose);
  while (at != std::string_view::npos) {
    const size_t next = find_tag(line, at + 1);
    std::string_view rest = line.substr(at + 1, next - at - 1);
    const std::string_view name = take_word(rest);
    tags.push_back({name, rest});
    at = next;
  }
}

bool Comment::has(std::string_view name) const { return std::ranges::count(tags, name, &Tag::name) > 0; }

void Comment::allow_only(const std::vector<std::string>& names) const {
  for (const Tag& tag : tags) {
    if (std::ranges::find(names, tag.name) == names.end()) throw Error(unknown_word("tag", tag.name, names));
  }
}

std::string_view remark_in(std::string_view line) {
  const size_t opening = std::min(line.find("//"), line.find("/*"));
  if (opening == std::string_view::npos) return {};
  const std::string_view rest = line.substr(opening + 2);
  const std::string_view remark = line[opening + 1] == '*' ? rest.substr(0, rest.find("*/")) : rest;
  return remark.substr(std::min(remark.find_first_not_of("/*"), remark.size()));
}

Comment comment_at(const Listing& listing, size_t first, size_t last) {
  const auto continues_above = [&](size_t line) {
    const SourceLine& above = listing[line - 1];
    return above.file == listing[line].file && above.number + 1 == listing[line].number && is_only_remark(above.text);
  };
  while (first > 0 && continues_above(first)) --first;
  Comment comment;
  for (size_t line = first; line <= last; ++line) comment.add(remark_in(listing[line].text));
  return comment;
}

Comment opening_comment(const Listing& listing, const std::string& file) {
  Comment comment;
  int number = 0;
  for (const SourceLine& line : listing) {
    if (line.file != file || line.number != ++number || !is_only_remark(line.text)) break;
    comment.add(remark_in(line.text));
  }
  return comment;
}

}  // namespace cellsmith
