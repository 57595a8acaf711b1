// A document's text, from a file or the clipboard, as far as the shaders of its passes.
#include "cellsmith/document/json.hpp"
#include "document/clipboard.hpp"
#include "document/domains.hpp"
#include "fuzz.hpp"
#include "glsl/compose/pass_shader.hpp"
#include "plan/planner.hpp"

namespace cellsmith::fuzz {
namespace {

void require_saved_whole(const Document& document) {
  must_accept([&] {
    require(parse_document(to_json(document, closed_catalog()), "saved", closed_catalog()) == document,
            "saving changes nothing");
  });
}

}  // namespace

void try_input(std::string_view input) {
  const Catalog& catalog = closed_catalog();
  may_refuse([&] {
    Document host{.layers{{.name = "stones"}}};
    paste_layers(host, {.index = 1}, input, catalog);
    must_accept([&] { parse_document(to_json(host, catalog), "pasted", catalog); });
  });
  const Document document = parse_document(input, "input", catalog);
  require_saved_whole(document);
  const Plan plan = plan_maps(document, maps_of(document.domain), catalog);
  for (const Pass& pass : plan.passes) {
    if (pass.drawn() && !std::holds_alternative<MapPass>(pass.work) && !std::holds_alternative<BlankPass>(pass.work))
      pass_shader(plan, pass, catalog, [](const Pass& /*mean*/) { return 0.5; });
  }
}

}  // namespace cellsmith::fuzz
