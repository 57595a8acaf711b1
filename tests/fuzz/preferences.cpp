// The files that are kept for the user: preferences, export targets, and the recovery copy of unsaved code.
#include "editor/model/preferences.hpp"

#include "editor/model/drafts.hpp"
#include "export/own_targets.hpp"
#include "fuzz.hpp"

void cellsmith::fuzz::try_input(std::string_view input) {
  const std::filesystem::path file = file_holding(input);
  may_refuse([&] { target_summary(load_target(file)); });
  may_refuse([&] { editor::Drafts::from_bytes(input); });
  must_accept([&] { editor::Preferences::load(file); });
}
