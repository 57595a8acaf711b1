#include "export/file_names.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/fail.hpp"
#include "base/paths.hpp"
#include "base/windows_spelling.hpp"
#include "base/words.hpp"
#include "document/json_tree.hpp"
#include "export/format.hpp"

namespace cellsmith {
namespace {

/// File systems stop at 255 bytes, and what is added to a title needs room too.
constexpr size_t longest_title = 160;
constexpr size_t longest_file_name = 255;

bool is_unsafe_in_name(char byte) { return windows_spelling::is_forbidden_in_name(byte) || byte == '\x7f'; }

void check_pattern(std::string_view pattern) {
  if (pattern.empty()) fail("a file's name is empty");
  if (pattern.size() > longest_title) fail("the name {} is longer than {} bytes", in_quotes(pattern), longest_title);
  if (file_name_from(pattern) != pattern)
    fail("the name {} must not start with a dot, or hold any of / \\ : * ? \" < > |", in_quotes(pattern));
}

/// People type the extension too.
std::string_view without_extension(std::string_view pattern, std::string_view extension) {
  const size_t dot = pattern.rfind('.');
  const std::string typed = dot == std::string_view::npos ? "" : lowercase(pattern.substr(dot + 1));
  if (typed == extension) return pattern.substr(0, dot);
  if (names_format(typed))
    fail("the name {} is for a .{} file; leave the extension to the format", in_quotes(pattern), extension);
  return pattern;
}

std::string size_word(glm::ivec2 size, int slices) {
  if (size.x == size.y && (slices == 0 || slices == size.x)) return std::to_string(size.x);
  return fmt::format("{}x{}", size.x, size.y) + (slices == 0 ? "" : fmt::format("x{}", slices));
}

std::string filled_in(std::string_view pattern, const NameParts& parts) {
  const std::array<std::string, 7> words{"{name}", "{map}", "{size}", "{seed}", "{frame}", "{slice}", "{face}"};
  std::array values{parts.name,
                    parts.map,
                    size_word(parts.size, parts.slices),
                    std::to_string(parts.seed),
                    fmt::format("{:04}", parts.frame),
                    parts.slice,
                    parts.face};
  const auto lacks = [folded = lowercase(pattern)](const char* word) { return folded.find(word) == std::string::npos; };
  std::string ending;
  if (lacks("{seed}")) (lacks("{name}") ? ending : values[0]) += parts.seed_suffix();
  if (lacks(parts.face.empty() ? "{slice}" : "{face}")) ending += parts.section_suffix();
  if (lacks("{frame}")) ending += parts.frame_suffix();

  std::string text;
  for (size_t open = pattern.find_first_of("{}"); open != std::string_view::npos; open = pattern.find_first_of("{}")) {
    const std::string_view word = pattern.substr(open, std::min(pattern.find('}', open), pattern.size()) + 1 - open);
    const std::optional<size_t> index = find_word(word, words);
    if (!index) fail("a file's name has the {}", unknown_word("word", word, words));
    text.append(pattern.substr(0, open)).append(values.at(*index));
    pattern.remove_prefix(open + word.size());
  }
  return text.append(pattern).append(ending);
}

}  // namespace

std::string NameParts::seed_suffix() const { return one_of_seeds ? fmt::format("_seed{}", seed) : ""; }

std::string NameParts::frame_suffix() const { return one_of_frames ? fmt::format("_{:04}", frame) : ""; }

std::string NameParts::section_suffix() const {
  if (!face.empty()) return "_" + face;
  return slice.empty() ? "" : "_z" + slice;
}

std::string file_name_from(std::string_view title) {
  // The JSON library drops what is not UTF-8, as the end of a title that was cut may not be.
  std::string name =
      Json::parse(Json(trim(title).substr(0, longest_title)).dump(-1, ' ', false, Json::error_handler_t::ignore));
  std::ranges::replace_if(name, is_unsafe_in_name, '_');
  if (name.starts_with('.')) name[0] = '_';
  return name.empty() ? "material" : name;
}

std::string file_name_for(std::string_view pattern, const NameParts& parts, std::string_view extension) {
  pattern = trim(pattern);
  check_pattern(pattern);
  std::string file = fmt::format("{}.{}", filled_in(without_extension(pattern, extension), parts), extension);
  if (file.size() > longest_file_name) fail("the name {} is longer than {} bytes", in_quotes(file), longest_file_name);
  if (windows_spelling::names_device(file)) fail("Windows keeps the name {} for a device", in_quotes(file));
  return file;
}

std::string with_map_word(std::string pattern, std::string_view map) {
  constexpr std::string_view word = "{map}";
  const size_t at = lowercase(pattern).find(word);
  return at == std::string::npos ? pattern : pattern.replace(at, word.size(), map);
}

void refuse_shared_names(const std::vector<std::filesystem::path>& files) {
  std::set<std::wstring> seen;
  for (const std::filesystem::path& file : files) {
    const std::string name = file.filename().string();
    if (!seen.insert(caseless_name(name)).second)
      fail("two images would both be {}; give each a name of its own", in_quotes(name));
  }
}

}  // namespace cellsmith
