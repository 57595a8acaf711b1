#include "editor/ui/value_input.hpp"

#include <glm/common.hpp>
#include <glm/ext/vector_uint3_sized.hpp>

#include <algorithm>
#include <cmath>
#include <random>

#include "cellsmith/document/limits.hpp"
#include "editor/ui/color_input.hpp"
#include "editor/ui/curve_editor.hpp"
#include "editor/ui/menus.hpp"
#include "editor/ui/setting_row.hpp"

namespace cellsmith::editor::ui {
namespace {

struct ValueInput {
  const Parameter& parameter;
  float width;
  bool whole_cells;

  template <class Number>
  bool number(std::string_view name, Number& value, float input_width, bool whole = std::is_integral_v<Number>) const {
    double edited = value;
    if (driven_value(name, edited, input_width)) return false;
    if (!number_input({name, parameter.help, parameter.range, parameter.slider, whole, input_width}, edited))
      return false;
    value = static_cast<Number>(edited);
    return true;
  }

  static float gap() { return px(4); }
  float less_a_button() const { return width - ImGui::GetFrameHeight() - gap(); }

  bool operator()(bool& value) const { return checkbox(parameter.key, parameter.help, value); }

  bool operator()(double& value) const { return number(parameter.key, value, width); }

  bool operator()(int& value) const {
    if (parameter.range.high != limits::seed) return number(parameter.key, value, width);
    const bool changed = number(parameter.key, value, less_a_button());
    ImGui::SameLine(0, gap());
    if (!icon_button("reroll", Icon::dice, "Picks a seed at random.")) return changed;
    value = static_cast<int>(std::random_device()() % 100000);
    return true;
  }

  template <class Number>
  bool operator()(glm::vec<2, Number>& pair) const {
    const Scope scope(parameter.key);
    const float half = std::floor((width - gap()) / 2);
    const bool first = number("0", pair.x, half);
    ImGui::SameLine(0, gap());
    return number("1", pair.y, width - gap() - half) || first;
  }

  bool operator()(CellCount& cells) const {
    const Scope scope(parameter.key);
    std::vector counts{&cells.across};
    if (cells.down) counts.push_back(&*cells.down);
    if (cells.down && cells.deep) counts.push_back(&*cells.deep);
    bool changed = false;
    float room = less_a_button() + gap();
    for (size_t i = 0; i < counts.size(); ++i) {
      const float share = std::floor(room / static_cast<float>(counts.size() - i));
      changed |= number(std::to_string(i), *counts[i], share - gap(), whole_cells);
      room -= share;
      ImGui::SameLine(0, gap());
    }
    if (!icon_button("link", Icon::link, "Keeps the cells in proportion. Unlink to set each count apart.", !cells.down))
      return changed;
    cells = cells.down ? CellCount{cells.across} : unlinked(cells.across);
    return true;
  }

  CellCount unlinked(double across) const {
    if (rows_domain() == Domain::sphere) return {across, std::max(across / 2, parameter.range.low)};
    return {across, across, rows_domain() == Domain::volume ? std::optional(across) : std::nullopt};
  }

  bool operator()(Curve& curve) const { return curve_editor(curve, width); }

  /// A colour's first three numbers share a picker.
  bool numbers(glm::dvec4& value) const {
    const Scope scope(parameter.key);
    const bool color = parameter.form == Form::color;
    const float each = std::floor((width + gap()) / static_cast<float>(parameter.components)) - gap();
    bool changed = false;
    if (color) {
      const glm::u8vec3 bytes = glm::round(255.0 * glm::clamp(glm::dvec3(value), 0.0, 1.0));
      Color picked{bytes.r, bytes.g, bytes.b};
      changed = color_input(parameter.help, picked, parameter.components == 4 ? width - each - gap() : width);
      const glm::dvec3 shares = glm::round(glm::dvec3(picked.red, picked.green, picked.blue) / 255.0 * 1e6) / 1e6;
      if (changed) value = {glm::clamp(shares, parameter.range.low, parameter.range.high), value.a};
    }
    for (int i = color ? 3 : 0; i < parameter.components; ++i) {
      if (i > 0) ImGui::SameLine(0, gap());
      changed |= number(std::to_string(i), value[i], each);
    }
    return changed;
  }

  bool operator()(std::string& value) const {
    if (parameter.components > 0) {
      glm::dvec4 edited = numbers_in(value);
      if (!numbers(edited)) return false;
      value = std::get<std::string>(vector_value(edited, parameter.components));
      return true;
    }
    if (parameter.choices.empty()) return text_input(parameter.key, parameter.help, value, width);
    int chosen = parameter.choice_index(value);
    if (!dropdown(parameter.key, parameter.help, parameter.choices, chosen, width)) return false;
    value = parameter.choices[chosen].name;
    return true;
  }
};

}  // namespace

bool value_input(const Parameter& parameter, Value& value, float width, bool whole_cells) {
  return !driven_value(parameter.key, value, width) && std::visit(ValueInput{parameter, width, whole_cells}, value);
}

}  // namespace cellsmith::editor::ui
