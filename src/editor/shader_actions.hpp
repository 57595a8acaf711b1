#pragma once

#include "cellsmith/glsl/shader_dialect.hpp"
#include "editor/app.hpp"

/// What the user can ask for that takes shader code in or out.
namespace cellsmith::editor {

/// Asks for a GLSL file, and hands over its description.
void browse_for_shader(App& app, const std::function<void(const Operator&)>& chosen);

/// Asks what kind and where, writes a commented starter, and adds it as a layer.
void new_shader(App& app);

/// Writes the selected layer's built-in source to a file of the user's, which the layer then uses.
void copy_source_to_file(App& app);

/// Saves every draft, asking first where a file has changed outside. Runs `then` only once all are saved.
void save_code(App& app, const std::function<void()>& then = {});

/// Drops a draft, after asking.
void revert_code(App& app, const std::string& path);

/// Puts the map that is shown, or else the colour, on the clipboard as a shader. Throws Error.
void copy_as(App& app, ShaderDialect dialect);

/// Opens the code panel at the place that an error's message names first, if a layer uses that file.
void show_error_in_code(App& app, const std::string& message);

/// The files that make up a layer's source and its warp's.
std::vector<std::string> files_of(const Layer& layer, const Catalog& catalog);

/// The lines of `path` that an error's message blames.
std::vector<int> blamed_lines(const std::string& message, const std::string& path);

}  // namespace cellsmith::editor
