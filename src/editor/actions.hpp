#pragma once

#include "editor/app.hpp"

/// What the user can ask for that touches files or replaces the document. A failure is shown in a
/// dialog, and leaves the document as it was.
namespace cellsmith::editor {

/// Beside the document, its shaders or the last file opened, or else where the program was started.
std::filesystem::path browsing_folder(const App& app);

/// Runs `action` at once, or after asking what to do with unsaved changes.
void guard_unsaved(App& app, const std::function<void()>& action);

/// Reads a document, a shader, a PNG's recipe or "preset:NAME". Throws Error.
Work read_work(const std::string& input, const Catalog& catalog);

/// Replaces the open document, without asking.
void adopt(App& app, Work work);

/// Opens a file or "preset:NAME", asking first about unsaved changes.
void open_input(App& app, const std::string& input);

void new_document(App& app);
void browse_to_open(App& app);

/// Both ask for a file where one is needed, and run `then` only once all is saved. The first also saves edited code.
void save(App& app, const std::function<void()>& then = {});
void save_as(App& app, const std::function<void()>& then = {});

/// Starts an export with the remembered settings, under `name`.
void start_export(App& app, const std::string& name);

/// Works on the running export for about `seconds`.
void continue_export(App& app, double seconds);

void quit(App& app);

}  // namespace cellsmith::editor
