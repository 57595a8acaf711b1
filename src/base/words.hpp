#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cellsmith {

/// Only ASCII letters change.
std::string lowercase(std::string_view text);

std::string_view trim(std::string_view text);

/// As much of its start as fits in so many bytes, in whole letters of UTF-8.
std::string_view shortened_to(std::string_view text, size_t bytes);

/// The one spelling of a name, however it was typed: " Stone wall" and "stone_wall" become "stone-wall".
std::string hyphenated(std::string_view name);

/// "size_spread" becomes "Size spread", and so does a uniform's "u_size_spread".
std::string label_from_key(std::string_view key);

/// In quotes, with control characters replaced and a very long text cut, for use in a message.
std::string in_quotes(std::string_view text);

inline bool among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

/// Where `word` stands in `words`, in any letter case.
std::optional<size_t> find_word(std::string_view word, std::span<const std::string> words);

/// Insertions, deletions, replacements and swaps of neighbours each count one.
size_t edit_distance(std::string_view a, std::string_view b);

/// The one of `words` that `word` is likely a slip for, if any.
std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> words);

/// Says that `word` is not a known `kind` of thing, and names the nearest of `words` or else all of them.
std::string unknown_word(std::string_view kind, std::string_view word, std::span<const std::string> words);

}  // namespace cellsmith
