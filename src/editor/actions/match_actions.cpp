#include "editor/actions/match_actions.hpp"

#include <utility>

#include "editor/model/missing_files.hpp"
#include "editor/model/paused_shaders.hpp"

namespace cellsmith::editor {

void MatchActions::match_library() { start(std::nullopt); }

void MatchActions::fit_document() {
  const Document& document = documents_.open.document;
  refuse_while_paused(documents_.open, "it cannot be fitted");
  refuse_while_missing(document, documents_.catalog, "it cannot be fitted");
  start(document);
}

void MatchActions::start(std::optional<Document> from) {
  if (!reference_.opened) return;
  Reference::Opened& opened = *reference_.opened;
  const bool fits = from.has_value();
  run_.emplace(workers_, opened.photo, opened.region, MatchOptions{.seconds = seconds, .from = std::move(from)});
  fits_open_ = fits;
  opened.match = ShownMatch{.region = opened.region, .places = fits ? 1 : Match::most_offered};
  reference_.shown = true;
  reference_.tray = Tray::match;
}

void MatchActions::stop() {
  if (run_) run_->stop();
}

const MatchReport& MatchActions::report() const {
  static const MatchReport none{.over = true};
  return reference_.opened && reference_.opened->match ? reference_.opened->match->report : none;
}

bool MatchActions::update() {
  // It may be of a photo that has gone.
  if (!run_ || !reference_.opened || !reference_.opened->match) {
    run_.reset();
    return false;
  }
  const MatchReport& latest = run_->report();
  if (std::exchange(reference_.opened->match->report, latest) == latest) return false;
  if (latest.over && !reference_.shows(Tray::match))
    documents_.notice.show("The match is over. Photo, Match shows it.");
  return true;
}

void MatchActions::take(const MatchedMaterial& material) {
  OpenDocument& open = documents_.open;
  if (material.preset.empty() && fits_open_) {
    const std::optional<ExportSetup> exported = open.document.exported;
    open.document = material.document;
    open.document.exported = exported;
    return documents_.notice.show("It is now fitted to the photo. Undo brings yours back.");
  }
  const auto adopt = [this, document = material.document] {
    OpenDocument fresh(document);
    // No file holds it, and it took a minute to find.
    fresh.overrule_file();
    documents_.adopt(std::move(fresh));
    taken_ = document;
  };
  const bool untouched = open.file().empty() && open.document == taken_ && !open.history().can_undo() &&
                         !open.history().can_redo() && open.drafts.all().empty();
  untouched ? adopt() : documents_.guard_unsaved(adopt);
}

}  // namespace cellsmith::editor
