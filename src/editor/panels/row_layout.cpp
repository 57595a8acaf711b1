#include "editor/panels/row_layout.hpp"

#include <algorithm>

#include "editor/ui/theme.hpp"

namespace cellsmith::editor {

RowLayout::RowLayout(const Document& document)
    : listed(listed_layers(document)),
      wires(wires_of(document)),
      corner(ui::cursor()),
      width(ui::available().x),
      pitch(ui::px(50)),
      indent(ui::px(14)) {
  if (!wires.empty())
    width -= ui::px(15) + ui::px(4) * static_cast<float>(std::ranges::max(wires, {}, &Wire::lane).lane);
}

float RowLayout::top_of(size_t layer) const {
  return corner.y + pitch * static_cast<float>(std::ranges::find(listed, layer) - listed.begin());
}

}  // namespace cellsmith::editor
