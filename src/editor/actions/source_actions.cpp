#include "editor/actions/source_actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/disk.hpp"
#include "base/embedded.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/paths.hpp"
#include "base/words.hpp"
#include "document/domains.hpp"
#include "document/edits.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/missing_files.hpp"
#include "export/gather.hpp"
#include "export/input_guard.hpp"
#include "glsl/library/source_copy.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;
namespace {

/// The library shows a file as it was when it was first read, which may be before it was written or moved there.
Operator describe_now(const ShaderLibrary& library, const fs::path& file) {
  return library.afresh().catalog().source(file.string());
}

Operator sound_image(const ShaderLibrary& library, const fs::path& file) {
  if (!names_image(file)) fail("{} is not named as a .png, .jpg, .tga or .exr", in_quotes(file.filename().string()));
  Operator image = describe_now(library, file);
  if (image.faulty) throw Error(image.warnings.front());
  return image;
}

}  // namespace

Noise* SourceActions::selected_noise(NoiseRole role) const {
  Layer* layer = open.selected_layer();
  return layer == nullptr ? nullptr : noise_in(*layer, role);
}

void SourceActions::browse_for_shader(const Chosen& chosen) const {
  dialogs.open(file_browser({Browse::shader, documents.browsing_folder()},
                            [this, chosen](const fs::path& file) { chosen(describe_now(library, file)); }));
}

/// It starts beside `present`, if that is a file.
void SourceActions::browse_for_image(const fs::path& present,
                                     const std::function<void(const fs::path&)>& chosen) const {
  dialogs.open(file_browser({.purpose = Browse::image,
                             .folder = is_full_path(present) && !is_foreign_path(present) ? present.parent_path()
                                                                                          : documents.browsing_folder(),
                             .check = [this](const fs::path& file) { sound_image(library, file); }},
                            chosen));
}

/// Asks where, writes the text there, and opens the code panel on it.
void SourceActions::write_shader(const std::string& name, const std::string& text, const Chosen& written) const {
  const auto check = [this](const fs::path& file) { refuse_to_replace_inputs({file}, open.document, library); };
  dialogs.open(
      file_browser({.purpose = Browse::save, .folder = documents.browsing_folder(), .name = name, .check = check},
                   [this, text, written](const fs::path& file) {
                     write_file(file, text);
                     written(describe_now(library, file));
                     code.shown = true;
                     code.file = file.string();
                   }));
}

void SourceActions::add_shader_file() const {
  browse_for_shader([this](const Operator& source) { layers.add(source); });
}

void SourceActions::add_image_file() const {
  browse_for_image({}, [this](const fs::path& file) { add_image(file); });
}

void SourceActions::add_image(const fs::path& file) const { layers.add(sound_image(library, file)); }

void SourceActions::new_shader(const std::function<void()>& then) const {
  const auto writing = [this, then](const char* path, const char* name) {
    return [this, then, path, name] {
      write_shader(name, std::string(embedded_file(path)), [this, then](const Operator& source) {
        layers.add(source);
        then();
      });
    };
  };
  const auto noise = writing("assets/starters/source.glsl", "spots.glsl");
  // A whole shader draws only a flat picture.
  if (open.document.domain != Domain::plane) return noise();
  dialogs.ask("New shader",
              "A noise is a pattern in cells, which tiles, takes seeds and is coloured by its layer. A whole shader "
              "draws its own colours over the whole picture. A simulation is one that goes on from its last frame. "
              "Each starts as a short, commented file, on a new layer.",
              {{"Cancel", {}},
               {"Simulation", writing("assets/starters/reaction_diffusion.frag", "coral.frag")},
               {"Whole shader", writing("assets/starters/whole_shader.frag", "bands.frag")},
               {"Noise", noise}});
}

void SourceActions::choose_shader(NoiseRole role) const {
  browse_for_shader([this, role](const Operator& source) {
    check_belongs(source, open.document.domain);
    if (Noise* noise = selected_noise(role)) set_source(*noise, source);
  });
}

void SourceActions::choose_image_source(NoiseRole role) const {
  browse_for_image(selected_noise(role)->source, [this, role](const fs::path& file) {
    Noise* noise = selected_noise(role);
    if (noise == nullptr) return;
    set_source(*noise, sound_image(library, file));
    // A layer that is as it was made would show the image in grey.
    std::vector<Write>& writes = open.selected_layer()->writes;
    if (role == NoiseRole::layer && writes == Layer().writes)
      std::ranges::find(writes, Map::color, &Write::map)->read = Read::rgb;
  });
}

void SourceActions::choose_image(NoiseRole role, const std::string& key) const {
  const Noise& noise = *selected_noise(role);
  browse_for_image(images_of(noise, library.catalog().source(noise.source))[key],
                   [this, role, key](const fs::path& file) {
                     if (Noise* found = selected_noise(role)) found->params[key] = file.string();
                   });
}

void SourceActions::copy_source_to_file() const {
  const std::string& name = open.selected_layer()->noise.source;
  const std::optional<std::string> text = source_copy(library, name, open.document.domain);
  if (!text) return;
  write_shader("my-" + name + ".glsl", *text, [this](const Operator& source) {
    if (Noise* noise = selected_noise(NoiseRole::layer)) set_source(*noise, source);
  });
}

void SourceActions::find_missing(const fs::path& lost) const {
  const std::string name = lost.filename().string();
  const BrowseRequest request{names_shader(lost) ? Browse::shader : Browse::image,
                              is_folder(lost.parent_path()) ? lost.parent_path() : documents.browsing_folder(), name,
                              "Find " + name};
  dialogs.open(file_browser(request, [this, lost](const fs::path& found) { link(lost, found); }));
}

void SourceActions::link(const fs::path& lost, const fs::path& found) const {
  if (names_image(lost)) sound_image(library, found);
  const size_t others = relink(open.document, lost, found, library.catalog()) - 1;
  relink(open.drafts, lost, found);
  notice.show("Linked " + found.string() +
              (others == 0 ? "" : fmt::format(", and {} more that moved with it", others)));
}

void SourceActions::gather() const {
  refuse_while_missing(open.document, library.catalog(), "nothing can be gathered");
  dialogs.open(
      file_browser({.purpose = Browse::folder, .folder = documents.browsing_folder(), .title = "Gather into a folder"},
                   [this](const fs::path& folder) { gather_into(folder); }));
}

void SourceActions::gather_into(const fs::path& folder) const {
  const Gathered gathered = gather_document(open.document, library, folder, file_name_from(open.title()));
  const size_t count = gathered.files.size();
  notice.show(fmt::format("Gathered {}, with {} file{} that it reads", gathered.document.string(), count,
                          count == 1 ? "" : "s"));
  if (!gathered.warnings.empty()) dialogs.tell("Gathered, with a difference", as_sentence(gathered.warnings.front()));
}

void SourceActions::show_place(const BlamedPlace& place) const {
  layers.select(place.layer);
  code.file = place.file;
  code.line_to_reveal = place.line;
  code.fault_shown = {place.file, place.line};
}

void SourceActions::show_in_code(std::span<const Diagnostic> faults) const {
  code.shown = true;
  if (const auto place = first_blamed(faults, open.document, open.selected, library.catalog())) show_place(*place);
}

void SourceActions::show_next_fault(std::span<const Diagnostic> faults, int step) const {
  code.shown = true;
  std::vector<BlamedPlace> places = all_blamed(faults, open.document, open.selected, library.catalog());
  if (places.empty()) return notice.show("The error is in no layer's code.");
  if (step < 0) std::ranges::reverse(places);
  const auto last = std::ranges::find(places, code.fault_shown,
                                      [](const BlamedPlace& place) { return std::pair(place.file, place.line); });
  show_place(places.end() - last > 1 ? *(last + 1) : places.front());
}

}  // namespace cellsmith::editor
