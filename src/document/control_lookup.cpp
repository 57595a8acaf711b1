#include "document/control_lookup.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "document/control_edits.hpp"
#include "document/controls.hpp"

namespace cellsmith {
namespace {

/// In lower case, with a space for each mark that may stand between words.
std::string as_spaced_words(std::string_view name) {
  std::string words = lowercase(name);
  std::ranges::replace_if(
      words, [](char letter) { return letter == '.' || letter == '-' || letter == '_'; }, ' ');
  return words;
}

/// Whether the name has each word of the key, as "moss 2 color" has those of "moss.color".
bool has_words_of(std::string_view key, std::string_view name) {
  const std::string own = " " + as_spaced_words(name) + " ";
  const std::string words = as_spaced_words(key);
  for (size_t start = 0; start <= words.size();) {
    const std::string word = words.substr(start, words.find(' ', start) - start);
    if (own.find(" " + word + " ") == std::string::npos) return false;
    start += word.size() + 1;
  }
  return true;
}

bool starts_with_document_key(std::string_view key) {
  return find_word(key.substr(0, key.find('.')), top_level_keys()).has_value();
}

}  // namespace

std::optional<size_t> control_called(const Document& document, std::string_view typed) {
  if (const std::optional<size_t> index = find_control(document, typed)) return index;
  const size_t dot = typed.rfind('.');
  if (dot == std::string_view::npos || starts_with_document_key(typed)) return std::nullopt;
  for (size_t i = 0; i < document.controls.size(); ++i) {
    const std::string& name = document.controls[i].name;
    const std::optional<size_t> group = group_of_control(document, name);
    if (group && same_name(document.layers[*group].name, typed.substr(0, dot)) &&
        same_name(short_control_name(document, name), typed.substr(dot + 1)))
      return i;
  }
  return std::nullopt;
}

std::optional<size_t> control_labelled(const Document& document, const std::string& key) {
  if (starts_with_document_key(key)) return std::nullopt;
  std::optional<size_t> found;
  std::vector<std::string> names;
  for (size_t index = 0; index < document.controls.size(); ++index) {
    const std::string& name = document.controls[index].name;
    if (!same_name(short_control_name(document, name), key)) continue;
    found = index;
    names.push_back(in_quotes(name));
  }
  if (names.size() > 1) fail("{} controls go by {}; use {}", names.size(), in_quotes(key), fmt::join(names, " or "));
  return found;
}

void refuse_unknown_control(const Document& document, const std::string& key) {
  if (document.controls.empty() || starts_with_document_key(key)) return;
  const std::vector<std::string> names = control_names(document);
  std::vector<std::string> likely;
  for (const std::string& name : names) {
    if (has_words_of(key, name)) likely.push_back(in_quotes(name));
  }
  const std::optional<std::string> nearest = nearest_word(as_spaced_words(key), names);
  if (likely.empty() && nearest) likely.push_back(in_quotes(*nearest));
  if (!likely.empty()) fail("unknown control {}; did you mean {}?", in_quotes(key), fmt::join(likely, " or "));
  if (key.find('.') == std::string::npos && !nearest_word(key, top_level_keys()))
    throw Error(unknown_word("control", key, names));
}

}  // namespace cellsmith
