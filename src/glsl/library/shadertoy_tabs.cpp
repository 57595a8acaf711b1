#include "glsl/library/shadertoy_tabs.hpp"

#include <algorithm>
#include <regex>

#include "base/disk.hpp"
#include "base/words.hpp"
#include "glsl/text/declarations.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

struct TabName {
  std::string start;
  std::string tab;  ///< "common", a buffer's letter, or empty for the picture.
};

TabName tab_named(const fs::path& file) {
  static const std::regex pattern(R"((?:(.*[^-_. ])[-_. ]+)?(?:image|main|(common)|buf(?:fer)?[-_. ]?([a-d])))");
  const std::string stem = lowercase(file.stem().string());
  std::smatch parts;
  return std::regex_match(stem, parts, pattern) ? TabName{parts[1], parts.str(2) + parts.str(3)} : TabName{stem};
}

}  // namespace

const std::set<fs::path>& TabFinder::shaders_in(const fs::path& folder) {
  const auto [known, fresh] = listed_.try_emplace(folder);
  if (!fresh) return known->second;
  for (const fs::path& entry : entries_of(folder)) {
    if (names_shader(entry)) known->second.insert(entry);
  }
  return known->second;
}

ShadertoyTabs TabFinder::beside(const fs::path& shader) {
  const std::string start = tab_named(shader).start;
  std::map<std::string, fs::path> by_tab;
  for (const fs::path& file : shaders_in(shader.parent_path())) {
    const TabName name = tab_named(file);
    if (name.start != start || name.tab.empty()) continue;
    if (!by_tab.contains(name.tab) || file.extension() == shader.extension()) by_tab[name.tab] = file;
  }
  ShadertoyTabs tabs;
  for (const auto& [tab, file] : by_tab) {
    if (tab != "common") tabs.buffers.push_back({tab.front() - 'a', file.string()});
    if (tab == "common" && file != shader) tabs.common = file;
  }
  return tabs;
}

bool needs_common(std::string_view tab, const ShaderFile& common) {
  const std::vector<Token> tokens = tokenize(tab);
  const std::string common_name = fs::path(common.path).stem().string();
  for (const Declaration& declaration : declarations_in(tokens)) {
    const std::string line = declaration.kind == Declaration::Kind::directive ? one_line(declaration.code()) : "";
    if (line.find("include") != std::string::npos && line.find(common_name) != std::string::npos) return false;
  }
  const Names own = names_declared_in(tokens);
  const Names shared = names_declared_in(tokenize(common.text));
  // Common may hold the way in as a macro.
  const bool toy = !own.contains("main") && (tab.find("mainImage") != std::string_view::npos ||
                                             common.text.find("mainImage") != std::string_view::npos);
  return toy && std::ranges::any_of(tokens, [&](const Token& token) {
           return shared.contains(token.text) && !own.contains(token.text);
         });
}

}  // namespace cellsmith
