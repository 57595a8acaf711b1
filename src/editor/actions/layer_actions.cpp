#include "editor/actions/layer_actions.hpp"

#include <algorithm>

#include "document/edits.hpp"

namespace cellsmith::editor {

void LayerActions::select(size_t layer) const {
  open.select(layer);
  if (inspector.page == Page::material) inspector.page = Page::noise;
}

size_t LayerActions::above_selected() const { return open.selected_layer() != nullptr ? open.selected + 1 : 0; }

void LayerActions::insert(const Layer& layer) const {
  const size_t index = above_selected();
  insert_layer(open.document, index, layer);
  select(index);
}

void LayerActions::add(const Operator& source) const {
  insert(new_layer(source, open.document));
  inspector.page = Page::noise;
}

void LayerActions::paste(std::string_view text) const {
  const size_t index = above_selected();
  paste_layers(open.document, index, text, catalog);
  select(index);
}

void LayerActions::duplicate() const { insert(*open.selected_layer()); }

void LayerActions::begin_renaming() const { inspector = {.page = Page::noise, .renaming = true}; }

void LayerActions::move_to(size_t index) const {
  move_layer(open.document, open.selected, index);
  select(index);
}

void LayerActions::remove() const {
  notice.show("Deleted " + open.selected_layer()->name + ", with any masks and shifts that read it.");
  remove_layer(open.document, open.selected);
  select(std::max<size_t>(open.selected, 1) - 1);
}

}  // namespace cellsmith::editor
