#include "base/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace cellsmith {
namespace {

constexpr size_t longest_quoted = 60;

}  // namespace

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> before(b.size() + 1);
  std::vector<size_t> above(b.size() + 1);
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (size_t i = 1; i <= a.size(); ++i) {
    before.swap(above);
    above.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], before[j - 2] + 1);
    }
  }
  return row.back();
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blank = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
  return text.substr(0, text.find_last_not_of(blank) + 1);
}

std::string_view shortened_to(std::string_view text, size_t bytes) {
  const auto continues_letter = [&](size_t at) { return at < text.size() && (text[at] & 0xC0) == 0x80; };
  while (bytes > 0 && continues_letter(bytes)) --bytes;
  return text.substr(0, bytes);
}

std::string hyphenated(std::string_view name) {
  std::string spelled = lowercase(trim(name));
  std::ranges::replace(spelled, ' ', '-');
  std::ranges::replace(spelled, '_', '-');
  return spelled;
}

std::string label_from_key(std::string_view key) {
  if (key.size() > 2 && key.starts_with("u_")) key.remove_prefix(2);
  std::string label(key);
  std::ranges::replace(label, '_', ' ');
  if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') label[0] = static_cast<char>(label[0] - 'a' + 'A');
  return label;
}

std::string in_quotes(std::string_view text) {
  std::string shown(shortened_to(text, longest_quoted));
  std::ranges::replace_if(
      shown, [](unsigned char byte) { return byte < ' '; }, '?');
  return fmt::format("\"{}{}\"", shown, text.size() > longest_quoted ? "..." : "");
}

std::optional<size_t> find_word(std::string_view word, std::span<const std::string> words) {
  const auto found = std::ranges::find(words, lowercase(trim(word)), lowercase);
  if (found == words.end()) return std::nullopt;
  return found - words.begin();
}

std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> words) {
  const std::string typed = lowercase(word.substr(0, longest_quoted));
  const auto distance = [&](const std::string& known) { return edit_distance(typed, lowercase(known)); };
  const auto nearest = std::ranges::min_element(words, {}, distance);
  if (nearest == words.end() || distance(*nearest) > 1 + typed.size() / 4) return std::nullopt;
  return *nearest;
}

std::string unknown_word(std::string_view kind, std::string_view word, std::span<const std::string> words) {
  const std::string opening = fmt::format("unknown {} {}", kind, in_quotes(word));
  if (words.empty()) return opening + "; there are none here";
  if (const std::optional<std::string> nearest = nearest_word(word, words))
    return fmt::format("{}; did you mean {}?", opening, in_quotes(*nearest));
  return fmt::format("{}; use one of: {}", opening, fmt::join(words, ", "));
}

}  // namespace cellsmith
