#include <fmt/format.h>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/base/error.hpp"
#include "cellsmith/document/presets.hpp"
#include "cellsmith/glsl/library.hpp"
#include "cli/arguments.hpp"
#include "document/domains.hpp"
#include "document/personal_library.hpp"
#include "document/settings_reference.hpp"
#include "document/shelves.hpp"
#include "editor/model/offers.hpp"
#include "export/own_targets.hpp"
#include "export/target.hpp"

namespace cellsmith::cli {
namespace {

void print_entry(std::string_view name, std::string_view help) { fmt::print("{:<19} {}\n", name, help); }

const char* domains_note(const Operator& source) {
  if (source.faulty || !source_belongs(source, Domain::volume)) return "";
  return source_belongs(source, Domain::plane) ? " Also in volumes and on spheres."
                                               : " Only in volumes and on spheres.";
}

/// By its name or its title.
const Shelf& shelf_called(const std::string& word) {
  std::vector<std::string> names;
  for (const Shelf& shelf : shelves()) {
    if (hyphenated(word) == hyphenated(shelf.title)) return shelf;
    names.push_back(shelf.name);
  }
  return shelves()[parse_word("--shelf", word, names)];
}

/// Searches as the gallery does.
void print_found_presets(const ListArguments& arguments, const Catalog& catalog) {
  const Shelf* shelf = arguments.shelf ? &shelf_called(*arguments.shelf) : nullptr;
  const std::string typed = arguments.search.value_or("");
  const std::vector<editor::Offer> offers = editor::preset_offers(catalog);
  std::vector<size_t> found = editor::find_offers(typed, offers);
  std::erase_if(found, [&](size_t index) { return shelf != nullptr && offers[index].shelf != shelf->name; });
  if (found.empty()) fail("no preset{} matches {}", shelf == nullptr ? "" : " on that shelf", in_quotes(typed));
  for (const size_t index : found) print_entry(offers[index].name, offers[index].line);
}

void print_operators(const std::string& kind, const Catalog& catalog) {
  for (const Operator& entry : kind == "sources"   ? catalog.sources
                               : kind == "filters" ? catalog.filters
                                                   : catalog.tones)
    print_entry(entry.name, entry.help + (kind == "sources" ? domains_note(entry) : ""));
}

void print_targets() {
  for (const Target target : all_targets) print_entry(facts_of(target).name, facts_of(target).help);
  const OwnTargets own;
  for (const std::string& name : own.names()) {
    try {
      print_entry(name, target_summary(load_target(own.file_of(name))));
    } catch (const Error& error) {
      print_warnings({error.what()});
    }
  }
}

void print_library(const Catalog& catalog) {
  const PersonalLibrary library;
  for (const std::string& name : library.names()) {
    try {
      print_entry(name, library.load(name, catalog).description);
    } catch (const Error& error) {
      print_warnings({error.what()});
    }
  }
}

}  // namespace

void list(const ListArguments& arguments) {
  const std::vector<std::string> kinds{"presets", "shelves", "effects", "library", "sources",
                                       "filters", "tones",   "targets", "settings"};
  const std::string& kind = kinds[parse_word("list", arguments.what, kinds)];
  const bool narrowed = arguments.shelf || arguments.search;
  if (narrowed && kind != "presets") throw UsageError("--shelf and --search are for list presets");
  const ShaderLibrary library(shader_folder(arguments.shaders));
  const Catalog& catalog = library.catalog();
  if (narrowed) {
    print_found_presets(arguments, catalog);
  } else if (kind == "shelves") {
    for (const Shelf& shelf : shelves()) print_entry(shelf.name, shelf.title + ". " + shelf.help);
  } else if (kind == "presets") {
    for (const std::string& name : preset_names()) print_entry(name, load_preset(name, catalog).description);
  } else if (kind == "effects") {
    for (const std::string& name : effect_names()) print_entry(name, load_effect(name, catalog).description);
  } else if (kind == "library") {
    print_library(catalog);
  } else if (kind == "targets") {
    print_targets();
  } else if (kind == "settings") {
    fmt::print("{}", settings_reference(catalog));
  } else {
    print_operators(kind, catalog);
  }
}

}  // namespace cellsmith::cli
