#include "document/shelves.hpp"

#include <algorithm>
#include <array>

#include "base/embedded.hpp"
#include "base/fail.hpp"
#include "base/words.hpp"
#include "document/json_tree.hpp"

namespace cellsmith {
namespace {

BestView best_view_called(const std::string& word) {
  const std::array<std::string, 4> words{"lit", "flat", "plane", "sky"};
  if (const std::optional<size_t> index = find_word(word, words)) return static_cast<BestView>(*index);
  fail("assets/shelves.json: {}", unknown_word("view", word, words));
}

std::vector<Shelf> read_shelves() {
  std::vector<Shelf> all;
  for (const Json& entry : parse_json(embedded_file("assets/shelves.json"))) {
    const auto text = [&](const char* key) { return entry.at(key).get<std::string>(); };
    Shelf& shelf = all.emplace_back(Shelf{text("name"), text("title"), text("help")});
    for (const auto& preset : entry.at("presets").items()) {
      shelf.presets.push_back({preset.key(), preset.value().at("tags").get<std::string>() + ' ' + text("tags"),
                               best_view_called(preset.value().value("view", "lit"))});
    }
  }
  return all;
}

}  // namespace

std::span<const Shelf> shelves() {
  static const std::vector<Shelf> all = read_shelves();
  return all;
}

BestView best_view_of(std::string_view input) {
  constexpr std::string_view prefix = "preset:";
  if (!lowercase(input).starts_with(prefix)) return BestView::lit;
  const std::string name = hyphenated(input.substr(prefix.size()));
  for (const Shelf& shelf : shelves()) {
    const auto found = std::ranges::find(shelf.presets, name, &ShelvedPreset::name);
    if (found != shelf.presets.end()) return found->view;
  }
  return BestView::lit;
}

}  // namespace cellsmith
