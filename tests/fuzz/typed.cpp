// What is typed: each line is tried as a number, a list of seeds, a packing and an assignment.
#include <cmath>
#include <sstream>

#include "cellsmith/document/json.hpp"
#include "document/channels.hpp"
#include "editor/model/number_expression.hpp"
#include "export/series.hpp"
#include "fuzz.hpp"

void cellsmith::fuzz::try_input(std::string_view input) {
  const Catalog& catalog = closed_catalog();
  static const Document opened =
      load_document(CELLSMITH_TESTS_FOLDER "/frozen/format-2/groups/controls.cellsmith", catalog);
  std::istringstream lines{std::string(input)};
  for (std::string line; std::getline(lines, line);) {
    may_refuse([&] { require(std::isfinite(editor::evaluate_number(line, {.value = 3})), "a number is finite"); });
    may_refuse([&] { require(!parse_seeds(line).empty(), "a list has seeds"); });
    may_refuse([&] {
      for (const Channel& channel : parse_channels(line))
        must_accept([&] { require(parse_channel(channel_text(channel)) == channel, "a channel reads back"); });
    });
    if (line.find('=') == std::string::npos) continue;
    may_refuse([&] {
      const Document set = with_assignments(opened, std::array{line}, catalog);
      must_accept([&] { require(parse_document(to_json(set, catalog), "saved", catalog) == set, "it saves whole"); });
    });
  }
}
