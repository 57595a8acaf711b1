#include "editor/model/offers.hpp"

#include <algorithm>
#include <cctype>

#include "base/disk.hpp"
#include "base/embedded.hpp"
#include "base/files.hpp"
#include "base/words.hpp"
#include "cellsmith/base/error.hpp"
#include "cellsmith/document/presets.hpp"
#include "document/domains.hpp"
#include "document/groups.hpp"
#include "document/shelves.hpp"
#include "editor/model/domain_change.hpp"

namespace cellsmith::editor {
namespace {

constexpr size_t most_picture_bytes = 4 << 20;

std::string built_in_picture(const std::string& name) {
  return std::string(embedded_file("assets/thumbnails/" + name + ".jpg"));
}

std::string own_picture(const std::filesystem::path& file) {
  try {
    return is_file(file) ? read_file(file, most_picture_bytes) : "";
  } catch (const Error&) {
    return {};
  }
}

template <class Fits>
std::set<Domain> domains_unless(const Fits& fits) {
  std::set<Domain> domains{Domain::plane, Domain::volume, Domain::sphere};
  std::erase_if(domains, fits);
  return domains;
}

Offer offer_of(Offer::Kind kind, const std::string& name, const Document& document, std::string picture,
               const Catalog& catalog) {
  const bool one_group = members_of(document, std::nullopt).size() == 1 && document.layers.back().group;
  Offer offer{kind, name, document.name, document.description, std::move(picture), one_group};
  offer.domain = document.domain;
  try {
    offer.misfits = domains_unless([&](Domain domain) { return misfits_in(document, domain, catalog).empty(); });
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a file that it lacks is told of when it is taken.
  }
  return offer;
}

}  // namespace

std::string Offer::input() const {
  if (kind == Kind::own) return std::string(PersonalLibrary::prefix) + name;
  return (kind == Kind::effect ? "effect:" : "preset:") + name;
}

std::string Offer::gist() const {
  constexpr size_t short_line = 64;
  size_t start = 0;
  for (const char* mark : {": ", ". "}) {
    if (const size_t found = line.rfind(mark); found != std::string::npos) start = std::max(start, found + 2);
  }
  std::string last = line.substr(line.size() <= short_line ? 0 : start);
  if (!last.empty()) last.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(last.front())));
  return last;
}

Searchable Offer::words() const {
  return {.title = title,
          .help = broken ? "" : line,
          .enabled = !broken,
          .tags = name + ' ' + tags,
          .own = kind == Kind::own};
}

std::vector<Offer> source_offers(const Catalog& catalog) {
  std::vector<Offer> offers;
  offers.reserve(catalog.sources.size());
  for (const Operator& source : catalog.sources) {
    offers.push_back({Offer::Kind::source, source.name, label_from_key(source.name), source.help,
                      built_in_picture("sources/" + source.name)});
    offers.back().misfits = domains_unless([&](Domain domain) { return source_belongs(source, domain); });
  }
  return offers;
}

std::vector<Offer> preset_offers(const Catalog& catalog) {
  std::vector<Offer> offers;
  for (const Shelf& shelf : shelves()) {
    for (const ShelvedPreset& preset : shelf.presets) {
      Offer& offer = offers.emplace_back(offer_of(Offer::Kind::preset, preset.name, load_preset(preset.name, catalog),
                                                  built_in_picture(preset.name), catalog));
      offer.shelf = shelf.name;
      offer.tags = preset.tags;
    }
  }
  return offers;
}

std::vector<Offer> effect_offers(const Catalog& catalog) {
  std::vector<Offer> offers;
  for (const std::string& name : effect_names())
    offers.push_back(
        offer_of(Offer::Kind::effect, name, load_effect(name, catalog), built_in_picture("effects/" + name), catalog));
  return offers;
}

std::vector<Offer> own_offers(const PersonalLibrary& library, const Catalog& catalog) {
  std::vector<Offer> offers;
  for (const std::string& name : library.names()) {
    try {
      offers.push_back(offer_of(Offer::Kind::own, name, library.load(name, catalog),
                                own_picture(library.picture_of(name)), catalog));
    } catch (const Error& error) {
      offers.push_back({.kind = Offer::Kind::own, .name = name, .line = error.what(), .broken = true});
    }
    // The file's name, since a copy that was made by hand still has its original's inside.
    offers.back().title = name;
  }
  return offers;
}

std::vector<Offer> fitting(std::vector<Offer> offers, Domain domain) {
  std::erase_if(offers, [&](const Offer& offer) { return offer.misfits.contains(domain); });
  return offers;
}

std::vector<size_t> find_offers(std::string_view typed, std::span<const Offer> offers) {
  std::vector<Searchable> words(offers.size());
  std::ranges::transform(offers, words.begin(), &Offer::words);
  std::vector<size_t> found;
  for (const SearchHit& hit : search(typed, words)) found.push_back(hit.index);
  return found;
}

}  // namespace cellsmith::editor
