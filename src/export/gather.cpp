#include "export/gather.hpp"

#include <algorithm>
#include <set>

#include "base/built_in_images.hpp"
#include "base/disk.hpp"
#include "base/embedded.hpp"
#include "base/fail.hpp"
#include "base/paths.hpp"
#include "base/windows_spelling.hpp"
#include "base/words.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/edits.hpp"
#include "document/json_tree.hpp"
#include "document/noises.hpp"
#include "export/gathered_folder.hpp"
#include "glsl/import/conventions.hpp"
#include "glsl/library/shadertoy_tabs.hpp"
#include "glsl/library/user_files.hpp"
#include "glsl/text/lines.hpp"
#include "image/image_bytes.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

/// The folder may be taken to Windows.
fs::path travelling_name(const fs::path& name) { return windows_spelling::allowed_name(name.string()); }

/// What an #include or an #iChannel line names, as a part of it. Empty for any other line.
std::string_view file_named_in(std::string_view line) {
  const std::string_view code = trim(line);
  const std::string_view directive = code.starts_with('#') ? trim(code.substr(1)) : "";
  constexpr std::string_view channel = "iChannel0";
  if (names_channel(directive.substr(0, channel.size()))) return channel_value(trim(directive.substr(channel.size())));
  if (!directive.starts_with("include")) return {};
  const size_t start = code.find_first_of("\"'<");
  const size_t end =
      start == std::string_view::npos ? start : code.find(code[start] == '<' ? '>' : code[start], start + 1);
  return end == std::string_view::npos ? std::string_view() : code.substr(start + 1, end - start - 1);
}

/// Whether it is made of more than includes.
bool has_neighbours(const Operator& shader) {
  const UserSource& source = *shader.file;
  const std::optional<fs::path> common = TabFinder().beside(shader.name).common;
  return !source.directives.files.empty() || !source.buffers.empty() ||
         (common && std::ranges::count(source.files, common->string()) > 0);
}

/// A shader's text, with each file that it names called what `name_of_copy` calls it.
std::string redirected(UserFiles& files, const fs::path& shader,
                       const std::function<std::string(const fs::path&)>& name_of_copy) {
  const ShaderFile file = files.read(shader);
  std::string text;
  const char* copied_to = file.text.data();
  for (const std::string_view line : split_lines(file.text)) {
    const std::string_view named = file_named_in(line);
    const std::string* found = files.included(shader.string(), named);
    if (found == nullptr) found = files.included(file.path, named);
    if (found == nullptr) continue;
    text.append(copied_to, named.data());
    // A bare name for a file of the library might now mean one of the copies.
    text += is_full_path(*found) ? name_of_copy(*found) : "cellsmith/" + *found;
    copied_to = named.data() + named.size();
  }
  return text.append(copied_to, file.text.data() + file.text.size());
}

/// Copies the files that noises read, each once.
class Gatherer {
 public:
  Gatherer(const ShaderLibrary& library, GatheredFolder& folder) : library_(library), folder_(folder) {}

  void add_files_of(const Noise& noise) {
    const Operator& source = library_.catalog().source(noise.source);
    if (source.file && source.file->fault) throw ShaderError(*source.file->fault);
    if (source.file && has_neighbours(source)) {
      add_with_neighbours(source);
    } else if (source.file) {
      add_shader(source.name);
    }
    if (source.image) add_image(source.name);
    for (const auto& [key, image] : images_of(noise, source)) add_image(image);
    for (const fs::path& file : unclaimed_files(noise, source)) {
      if (is_file(file)) add_image(file);
    }
  }

  /// Makes a document's tree name the copies. `paths` is whether a text at this place in it may be a path.
  void redirect(Json& tree, bool paths = false) const {
    if (tree.is_structured()) {
      for (const auto& item : tree.items())
        redirect(item.value(), paths || item.key() == "source" || item.key() == "params");
    } else if (paths && tree.is_string()) {
      const auto copy = copies_.find(tree.get<std::string>());
      if (copy != copies_.end()) tree = portable_text(copy->second);
    }
  }

 private:
  void add_image(const fs::path& image) {
    if (names_built_in_image(image) || copies_.contains(image)) return;
    copies_[image] = folder_.add("images" / travelling_name(image.filename()), read_image_bytes(image));
  }

  /// All shaders lie side by side, so each include is rewritten to say where its file is now.
  fs::path add_shader(const fs::path& shader) {
    if (const auto known = copies_.find(shader); known != copies_.end()) return known->second;
    if (!begun_.insert(shader).second) fail("{} includes itself, by way of other files", shader.string());
    std::string text = redirected(library_.user_files(), shader,
                                  [&](const fs::path& other) { return add_shader(other).filename().string(); });
    return copies_[shader] = folder_.add("shaders" / travelling_name(shader.filename()), std::move(text));
  }

  /// Tabs are found by their names, and buffers may name each other, so such a shader has a folder to itself.
  void add_with_neighbours(const Operator& shader) {
    std::map<fs::path, std::string> names;
    std::set<std::wstring> taken;
    std::vector<fs::path> waiting;
    const auto name_of_copy = [&](const fs::path& file) {
      const auto [entry, fresh] = names.try_emplace(file, travelling_name(file.filename()).string());
      if (!fresh) return entry->second;
      while (!taken.insert(caseless_name(entry->second)).second) entry->second.insert(0, "other-");
      waiting.push_back(file);
      return entry->second;
    };
    // Those beside it come first, and so keep their names.
    const fs::path path = shader.name;
    for (const fs::path file : shader.file->files) {
      if (file.parent_path() == path.parent_path()) name_of_copy(file);
    }
    for (const fs::path file : shader.file->files) {
      if (is_full_path(file)) name_of_copy(file);
    }
    std::map<std::string, std::string> files;
    while (!waiting.empty()) {
      const fs::path file = std::move(waiting.back());
      waiting.pop_back();
      files[names[file]] =
          names_shader(file) ? redirected(library_.user_files(), file, name_of_copy) : read_image_bytes(file);
    }
    copies_[path] =
        folder_.add_together("shaders" / travelling_name(path.stem()), files) / travelling_name(path.filename());
  }

  const ShaderLibrary& library_;
  GatheredFolder& folder_;
  std::map<fs::path, fs::path> copies_;
  std::set<fs::path> begun_;
};

/// They take the place of built-in files for every document, and so cannot go with one.
std::vector<std::string> shader_folder_warnings(const ShaderLibrary& library) {
  const auto is_built_in_text = [](const fs::path& file) {
    return std::ranges::count(embedded_files(), read_shader(file), &EmbeddedFile::bytes) > 0;
  };
  const auto own = std::ranges::find_if_not(library.folder_files(), is_built_in_text);
  if (own == library.folder_files().end()) return {};
  return {fmt::format("the files of the shader folder, such as {}, are not gathered", own->string())};
}

}  // namespace

Gathered gather_document(const Document& document, const ShaderLibrary& library, const fs::path& folder,
                         const std::string& name) {
  validate(document, library.catalog());
  GatheredFolder copies(folder);
  Gatherer gatherer(library, copies);
  for (const Layer& layer : document.layers) {
    for (const Noise* noise : noises_of(layer)) gatherer.add_files_of(*noise);
  }
  Gathered gathered{.files = copies.paths(), .warnings = shader_folder_warnings(library)};
  Json tree = tree_from_document(document, {.catalog = library.catalog(), .forgiving = true});
  gatherer.redirect(tree);
  if (document.exported) tree["export"]["folder"] = "";
  gathered.document = folder / copies.add(travelling_name(name + ".cellsmith"), format_json(tree));
  copies.write();
  return gathered;
}

}  // namespace cellsmith
