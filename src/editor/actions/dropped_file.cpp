#include "editor/actions/dropped_file.hpp"

#include "editor/model/missing_files.hpp"

namespace cellsmith::editor {

void take_dropped_file(const std::filesystem::path& file, DialogStack& dialogs, const SourceActions& sources,
                       const DocumentActions& documents) {
  if (!dialogs.empty() && dialogs.front()->take_dropped(file)) return;
  for (const std::filesystem::path& lost : missing_files(documents.open.document, documents.catalog)) {
    if (lost.filename() != file.filename()) continue;
    dialogs.cancel_all();
    dialogs.attempt([&] { sources.link(lost, file); });
    return;
  }
  documents.open_input(file.string());
}

}  // namespace cellsmith::editor
