#include "editor/search_items.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "base/words.hpp"
#include "document/domains.hpp"
#include "editor/app.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/offers.hpp"
#include "editor/panels/inspector.hpp"
#include "editor/ui/context.hpp"

namespace cellsmith::editor {
namespace {

using SearchItems = std::vector<SearchItem>;

void list_commands(const Commands& commands, SearchItems& items) {
  for (const Menu& menu : commands.menus()) {
    for (const std::vector<Command>& group : menu.groups) {
      for (const Command& command : group) {
        if (command.id == CommandId::search || !commands.offers(command)) continue;
        items.push_back({{.title = std::string(command.label),
                          .place = menu.title,
                          .enabled = command.enabled(),
                          .tags = std::string(command.tags)},
                         [&commands, id = command.id] { commands.run(id); },
                         ui::Icon::right,
                         describe(command.chord)});
      }
    }
  }
}

void list_settings(App& app, SearchItems& items) {
  const Layer* layer = app.open.selected_layer();
  const std::string name = layer == nullptr ? "" : layer->name;
  // A page that does not apply draws another in its place, and the first to show a setting keeps it.
  const std::vector<std::pair<Page, std::string>> pages{{Page::controls, "Controls"},
                                                        {Page::material, "Material"},
                                                        {Page::noise, name},
                                                        {Page::tone, name},
                                                        {Page::writes, name}};
  std::set<std::pair<std::string, std::string>> seen;
  for (const auto& [page, owner] : pages) {
    InspectorState state{.page = page};
    const auto draw = [&] {
      draw_inspector(
          {app.open, app.rendering.catalog(), state, app.sources, app.rendering.thumbnails(), app.opened, app.notice});
    };
    for (const ui::OutlineEntry& entry : ui::context().outline.record("inspector", draw)) {
      if (!seen.emplace(entry.path, entry.label).second) continue;
      std::vector<std::string> way = entry.headings;
      way.insert(way.begin(), owner);
      const auto go = [&app, shown = page, entry] {
        app.inspector.page = shown;
        ui::context().outline.go_to(entry);
      };
      items.push_back({{entry.label, fmt::format("{}", fmt::join(way, " › ")), entry.help, true, entry.heading},
                       go,
                       ui::Icon::sliders});
    }
  }
}

void list_layers(const LayerActions& layers, SearchItems& items) {
  const Document& document = layers.open.document;
  for (size_t index = document.layers.size(); index-- > 0;) {
    const Layer& layer = document.layers[index];
    items.push_back({{"Select " + layer.name, layer.group ? "Group" : "Layer", layer_summary(document, index)},
                     [&layers, index] { layers.select(index); },
                     layer.group ? ui::Icon::folder : ui::Icon::layers});
  }
}

void list_maps(View& view, SearchItems& items) {
  items.push_back({{"View 3D", "", lit_view_help(view.domain)}, [&view] { view.map.reset(); }, ui::Icon::eye});
  for (const Map map : maps_of(view.domain)) {
    items.push_back(
        {{"View " + lowercase(map_label(map)), "Map", map_view_help}, [&view, map] { view.map = map; }, ui::Icon::eye});
  }
}

/// `Kind` is `Shape` or `Lighting`.
template <class Kind>
void list_stage(const StageActions& stage, const std::vector<Choice>& choices, const char* place, SearchItems& items) {
  for (size_t index = 0; index < choices.size(); ++index) {
    const auto use = [&stage, index] {
      stage.use(static_cast<Kind>(index));
      stage.view.map.reset();
    };
    items.push_back({{choices[index].name, place, choices[index].help}, use, ui::Icon::eye});
  }
}

void list_offers(App& app, SearchItems& items) {
  const Catalog& catalog = app.rendering.catalog();
  const auto list = [&](const std::vector<Offer>& offers, const char* place, ui::Icon icon) {
    for (const Offer& offer : offers) {
      const bool adds = offer.kind == Offer::Kind::source || offer.one_group;
      if (adds && offer.misfits.contains(app.open.document.domain)) continue;
      const auto take = [&app, adds, offer] {
        adds ? add_offer(offer, app.layers) : app.documents.open_input(offer.input());
      };
      Searchable words = offer.words();
      words.title.insert(0, adds ? "Add " : "Open ");
      words.place = place;
      items.push_back({std::move(words), take, icon});
    }
  };
  list(effect_offers(catalog), "Effect", ui::Icon::sparkle);
  list(source_offers(catalog), "Layer", ui::Icon::add);
  list(own_offers(PersonalLibrary(), catalog), "Your library", ui::Icon::gallery);
  list(preset_offers(catalog), "Preset", ui::Icon::gallery);
}

void list_recent_files(const DocumentActions& documents, SearchItems& items) {
  for (const std::string& file : documents.preferences.recent_files) {
    items.push_back({{.title = "Open " + std::filesystem::path(file).filename().string(),
                      .place = "Recent file",
                      .help = file,
                      .own = true},
                     [&documents, file] { documents.open_input(file); },
                     ui::Icon::file});
  }
}

}  // namespace

std::vector<SearchItem> search_items(App& app) {
  SearchItems items;
  list_commands(app.commands, items);
  list_settings(app, items);
  list_layers(app.layers, items);
  list_maps(app.view, items);
  list_stage<Lighting>(app.stage, environment_choices(), "View › Environment", items);
  if (app.open.document.domain == Domain::plane) list_stage<Shape>(app.stage, shape_choices(), "View › Shape", items);
  list_offers(app, items);
  list_recent_files(app.documents, items);
  return items;
}

}  // namespace cellsmith::editor
