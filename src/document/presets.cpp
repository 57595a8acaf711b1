#include "cellsmith/document/presets.hpp"

#include "base/built_in_images.hpp"
#include "base/disk.hpp"
#include "base/embedded.hpp"
#include "base/paths.hpp"
#include "base/words.hpp"
#include "cellsmith/base/error.hpp"
#include "cellsmith/document/json.hpp"
#include "document/edits.hpp"
#include "document/noises.hpp"
#include "document/personal_library.hpp"
#include "document/recipe.hpp"

namespace cellsmith {
namespace {

/// A kind of built-in document. Its word is what comes before the colon in an input, and with an "s" its folder.
struct BuiltIns {
  std::string word;

  std::map<std::string, std::string_view> texts() const {
    std::map<std::string, std::string_view> found;
    for (const EmbeddedFile& file : embedded_files()) {
      if (file.path.starts_with("assets/" + word + "s/"))
        found[std::filesystem::path(file.path).stem().string()] = file.bytes;
    }
    return found;
  }

  std::vector<std::string> names() const {
    std::vector<std::string> found;
    for (const auto& [name, text] : texts()) found.push_back(name);
    return found;
  }

  bool holds(std::string_view input) const { return lowercase(input).starts_with(word + ':'); }

  Document load(std::string_view name, const Catalog& catalog) const {
    const std::string key = hyphenated(name);
    const auto all = texts();
    if (!all.contains(key)) refuse(name, key);
    return parse_document(all.at(key), word + ':' + key, catalog);
  }

  /// Looks among the other kind too, since nothing in a name says which it is.
  [[noreturn]] void refuse(std::string_view name, const std::string& key) const {
    const BuiltIns other{word == "preset" ? "effect" : "preset"};
    const std::optional<std::string> there = nearest_word(key, other.names());
    if (there && (*there == key || !nearest_word(key, names())))
      throw Error("unknown " + word + ' ' + in_quotes(name) + "; did you mean " + other.word + ':' + *there + '?');
    throw Error(unknown_word(word, name, names()));
  }
};

BuiltIns built_in_presets() { return {"preset"}; }
BuiltIns built_in_effects() { return {"effect"}; }

bool names_own(std::string_view input) { return lowercase(input).starts_with(PersonalLibrary::prefix); }

const Operator& source_at(const std::string& input, const Catalog& catalog) {
  if (names_built_in_image(input)) return catalog.source(input);
  std::error_code ignored;
  const std::filesystem::path file = absolute_path(input);
  const Operator& source = catalog.source((real_path(file.parent_path(), ignored) / file.filename()).string());
  if (source.missing) throw Error("cannot read " + source.name + ": there is no such file");
  return source;
}

/// At the image's own size.
Document document_of_image(const Operator& image) {
  if (image.faulty) throw Error(image.warnings.front());
  Document document = document_of(image);
  document.size = image.size;
  return document;
}

}  // namespace

std::vector<std::string> preset_names() { return built_in_presets().names(); }
std::vector<std::string> effect_names() { return built_in_effects().names(); }

Document load_preset(std::string_view name, const Catalog& catalog) { return built_in_presets().load(name, catalog); }
Document load_effect(std::string_view name, const Catalog& catalog) { return built_in_effects().load(name, catalog); }

bool names_preset(std::string_view input) {
  return built_in_presets().holds(input) || built_in_effects().holds(input) || names_own(input);
}

Document load_input(const std::string& input, const Catalog& catalog) {
  if (names_own(input)) return PersonalLibrary().load(input.substr(PersonalLibrary::prefix.size()), catalog);
  if (names_shader(input)) return document_of(source_at(input, catalog));
  for (const BuiltIns& kind : {built_in_presets(), built_in_effects()}) {
    if (kind.holds(input)) return kind.load(input.substr(input.find(':') + 1), catalog);
    if (find_word(input, kind.names()) && !is_there(input))
      throw Error("there is no file " + in_quotes(input) + "; for the " + kind.word + ", write " + kind.word + ':' +
                  input);
  }
  if (names_image(input) && !has_recipe(input)) return document_of_image(source_at(input, catalog));
  refuse_other_image(input);
  return is_png_file(input) ? load_recipe(input, catalog) : load_document(input, catalog);
}

}  // namespace cellsmith
