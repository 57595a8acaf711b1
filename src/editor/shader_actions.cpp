#include "editor/shader_actions.hpp"

#include <GLFW/glfw3.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "base/embedded.hpp"
#include "base/files.hpp"
#include "cellsmith/export/shader.hpp"
#include "document/edits.hpp"
#include "editor/actions.hpp"
#include "editor/commands.hpp"
#include "editor/dialogs/dialogs.hpp"
#include "glsl/library/user_files.hpp"
#include "glsl/text/lines.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;
namespace {

using Chosen = std::function<void(const Operator&)>;

/// Asks where, writes the text there, and opens the code panel on it.
void write_shader(App& app, const std::string& name, const std::string& text, const Chosen& written) {
  app.dialogs.push_back(
      file_browser(Browse::save, browsing_folder(app), name, [&app, text, written](const fs::path& file) {
        app.attempt([&] {
          write_file(file, text);
          written(app.catalog().source(file.string()));
          app.code.shown = true;
          app.code.file = file.string();
        });
      }));
}

void write_starter(App& app, std::string_view starter, const std::string& name) {
  write_shader(app, name, std::string(embedded_file(starter)), [&app](const Operator& source) {
    add_layer(app, source);
    app.shown_map = Map::color;
  });
}

}  // namespace

void browse_for_shader(App& app, const Chosen& chosen) {
  app.dialogs.push_back(file_browser(Browse::shader, browsing_folder(app), "", [&app, chosen](const fs::path& file) {
    app.attempt([&] { chosen(app.catalog().source(file.string())); });
  }));
}

void new_shader(App& app) {
  app.dialogs.push_back(question_dialog(
      "New shader",
      "A noise is a pattern in cells, which tiles, takes seeds and is coloured by its layer. A picture is a whole "
      "fragment shader, which draws its own colours. Either starts as a short, commented file, on a new layer.",
      {{"Cancel", {}},
       {"Picture", [&app] { write_starter(app, "assets/starters/picture.frag", "bands.frag"); }},
       {"Noise", [&app] { write_starter(app, "assets/starters/source.glsl", "spots.glsl"); }}}));
}

void copy_source_to_file(App& app) {
  const std::string& name = app.work.selected_layer()->noise.source;
  const std::string* text = app.renderer.pipeline().library().find("sources/" + name + ".glsl");
  if (text == nullptr) return;
  write_shader(app, "my-" + name + ".glsl", *text, [&app](const Operator& source) {
    if (Layer* layer = app.work.selected_layer()) set_source(layer->noise, source);
  });
}

void save_code(App& app, const std::function<void()>& then) {
  Drafts& drafts = app.work.drafts;
  drafts.look_at_files();
  if (drafts.all().empty()) return then ? then() : void();
  const std::string path = drafts.all().begin()->first;
  const auto write = [&app, path, then] {
    if (app.work.drafts.find(path) != nullptr && !app.attempt([&] { app.work.drafts.save(path); })) return;
    app.notify("Saved " + path);
    save_code(app, then);
  };
  if (!drafts.find(path)->outdated) return write();
  app.dialogs.push_back(question_dialog("Overwrite the file?",
                                        path + " was changed outside Cellsmith after you began to edit it here.",
                                        {{"Overwrite", write}, {"Cancel", {}}}));
}

void revert_code(App& app, const std::string& path) {
  app.dialogs.push_back(question_dialog("Drop your edits?", "The code goes back to what " + path + " holds now.",
                                        {{"Revert", [&app, path] { app.work.drafts.revert(path); }}, {"Cancel", {}}}));
}

void copy_as(App& app, ShaderDialect dialect) {
  const Map map = app.shown_map.value_or(Map::color);
  const GeneratedShader shader = generate_shader(app.renderer, app.work.document, {dialect, map});
  glfwSetClipboardString(nullptr, shader.text.c_str());
  app.notify(fmt::format("Copied the {} map as {}.", name_of(map), title_of(dialect)));
  if (shader.warnings.empty()) return;
  app.dialogs.push_back(question_dialog("Copied, with a difference",
                                        fmt::format("{}", fmt::join(shader.warnings, "\n\n")), {{"OK", {}}}));
}

void show_error_in_code(App& app, const std::string& message) {
  app.code.shown = true;
  for (size_t index = 0; index < app.work.document.layers.size(); ++index) {
    for (const std::string& path : files_of(app.work.document.layers[index], app.catalog())) {
      const std::vector<int> lines = blamed_lines(message, path);
      if (lines.empty()) continue;
      app.select(index);
      app.code.file = path;
      app.code.line_to_reveal = lines.front();
      return;
    }
  }
}

std::vector<std::string> files_of(const Layer& layer, const Catalog& catalog) {
  std::vector<std::string> files;
  const auto add = [&](const Noise& noise) {
    const Operator& source = catalog.source(noise.source);
    for (const std::string& path : source.file ? source.file->files : std::vector{"sources/" + source.name + ".glsl"}) {
      if (std::ranges::count(files, path) == 0) files.push_back(path);
    }
  };
  add(layer.noise);
  if (layer.warp) add(layer.warp->noise);
  return files;
}

std::vector<int> blamed_lines(const std::string& message, const std::string& path) {
  std::vector<int> lines;
  for (const std::string_view entry : split_lines(message)) {
    int line = 0;
    if (entry.starts_with(path + ":"))
      std::from_chars(entry.data() + path.size() + 1, entry.data() + entry.size(), line);
    if (line > 0) lines.push_back(line);
  }
  return lines;
}

}  // namespace cellsmith::editor
