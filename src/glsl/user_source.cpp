#include "glsl/user_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "glsl/tokens.hpp"
#include "glsl/user_interface.hpp"

namespace cellsmith {
namespace {

constexpr std::string_view noise_suffix = "_noise";

/// The functions of a file that could be its way in.
struct Entries {
  bool main = false;
  bool main_is_conditional = false;
  bool main_image = false;
  std::string noise;  ///< The NAME of the last NAME_noise.
};

/// Goes by the words alone, so that a brace left open in mid-edit hides nothing.
Entries find_entries(const Listing& listing) {
  const std::string text = text_of(listing);
  std::vector<Token> code = tokenize(text);
  std::erase_if(code, [](const Token& token) { return !token.is_code(); });
  Entries entries;
  int conditions = 0;
  for (size_t i = 0; i + 2 < code.size(); ++i) {
    const std::string_view before = code[i].text;
    const std::string_view name = code[i + 1].text;
    if (before == "#") conditions += name.starts_with("if") ? 1 : name == "endif" ? -1 : 0;
    if (code[i + 2].text != "(") continue;
    if (name == "main" && before == "void") {
      entries.main = true;
      entries.main_is_conditional = conditions > 0;
    }
    entries.main_image = entries.main_image || name == "mainImage";
    if (before == "Noise" && name.ends_with(noise_suffix) && name != "plain_noise")
      entries.noise = name.substr(0, name.size() - noise_suffix.size());
  }
  return entries;
}

/// A source's `Noise` and `Grid` must be the layer's own, and its hash is the document's.
void share_library(UserSource& source) {
  const auto in_library = [](const std::string& file) { return file.starts_with("lib/"); };
  for (const std::string& file : source.files) {
    if (in_library(file) && !file.starts_with("lib/hash_")) source.shared_includes.push_back(file);
  }
  std::erase_if(source.listing, [&](const SourceLine& line) { return in_library(line.file); });
}

}  // namespace

Operator describe_user_source(const std::string& path, Listing listing) {
  UserSource source{.listing = std::move(listing), .files{path}};
  for (const SourceLine& line : source.listing) {
    if (line.file != source.files.back() && std::ranges::count(source.files, line.file) == 0)
      source.files.push_back(line.file);
  }
  const Entries entries = find_entries(source.listing);
  Operator described{.name = path, .picture = entries.main || entries.main_image || entries.noise.empty()};
  if (described.picture) {
    source.entry = entries.main_image && (!entries.main || entries.main_is_conditional) ? "mainImage" : "main";
    source.version = entries.main_image ? 300 : 100;
    source.embedded = true;
  } else {
    source.entry = entries.noise;
    share_library(source);
  }
  if (!source.listing.empty()) read_interface(described, source);
  if (!entries.main && !entries.main_image && entries.noise.empty()) {
    source.fault = fmt::format(
        "{}: there is nothing to draw; define main(), mainImage(), or Noise NAME_noise(vec2 p, Grid grid)", path);
  }
  described.translucent = described.picture && !entries.main_image;
  described.file = std::make_shared<const UserSource>(std::move(source));
  return described;
}

}  // namespace cellsmith
