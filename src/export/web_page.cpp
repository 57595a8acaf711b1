#include "export/web_page.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <initializer_list>

#include "base/base64.hpp"
#include "base/embedded.hpp"
#include "base/words.hpp"
#include "document/control_edits.hpp"
#include "document/controls.hpp"
#include "document/drives.hpp"
#include "document/json_tree.hpp"
#include "export/image_writer.hpp"

namespace cellsmith {
namespace {

std::string asset(const std::string& name) { return std::string(embedded_file("assets/web/" + name)); }

std::string joined_assets(std::initializer_list<const char*> names) {
  std::string text;
  for (const char* name : names) text += (text.empty() ? "" : "\n") + asset(name);
  return text;
}

std::string escaped(std::string_view text, std::string_view letters, fmt::format_string<int> escape) {
  std::string result;
  for (const char letter : text)
    result += letters.find(letter) == std::string_view::npos ? std::string(1, letter) : fmt::format(escape, +letter);
  return result;
}

std::string jpeg_address(const Image& image) {
  constexpr int quality = 85;
  const Bytes bytes = quantised(image.values, 8);
  const auto append = [](void* file, void* data, int size) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(data), size);
  };
  std::string file;
  stbi_write_jpg_to_func(append, &file, image.size.x, image.size.y, image.channels, bytes.data(), quality);
  return "data:image/jpeg;base64," + base64(file);
}

Json describe(const Slider& slider) {
  const Interval bar = slider.parameter.slider.value_or(slider.parameter.range);
  return {{"label", label_from_key(slider.parameter.key)},
          {"help", slider.parameter.help},
          {"uniform", slider.uniform},
          {"low", std::min(bar.low, slider.value)},
          {"high", std::max(bar.high, slider.value)},
          {"step", std::holds_alternative<int>(slider.parameter.initial) ? 1 : 0},
          {"kind", "slider"},
          {"choices", slider.parameter.choice_names()},
          {"value", slider.value}};
}

Json describe(const Document& document, const ControlUniform& shown) {
  const Control& control = shown.control;
  Json slider{{"label", label_from_key(short_control_name(document, control.name))},
              {"help", control.help},
              {"uniform", shown.uniform},
              {"low", control.range.low},
              {"high", control.range.high},
              {"step", control.whole ? 1 : 0},
              {"kind", kind_of(control)}};
  if (const auto* color = std::get_if<Color>(&control.value)) {
    slider["value"] = color->red << 16 | color->green << 8 | color->blue;
  } else {
    const auto* number = std::get_if<double>(&control.value);
    slider["value"] = number != nullptr ? *number : progress_of(control);
  }
  return slider;
}

/// A card for the document's own, and one for each group's.
Json describe_controls(const Document& document, const std::vector<ControlUniform>& controls) {
  std::map<std::optional<size_t>, Json> sliders;
  for (const ControlUniform& shown : controls)
    sliders[group_of_control(document, shown.control.name)].push_back(describe(document, shown));
  Json groups = Json::array();
  for (const auto& [group, own] : sliders) {
    const std::string name = group ? label_from_key(document.layers[*group].name) : "Controls";
    groups.push_back({{"name", name}, {"detail", ""}, {"open", true}, {"sliders", own}});
  }
  return groups;
}

/// The `Material` of assets/web/painter.js.
Json describe(const Document& document, const PageContents& contents) {
  Json groups = describe_controls(document, contents.webgl2.controls);
  const bool open = groups.empty();
  for (const SliderGroup& group : contents.webgl2.sliders) {
    Json sliders = Json::array();
    for (const Slider& slider : group.sliders) sliders.push_back(describe(slider));
    if (!sliders.empty())
      groups.push_back(
          {{"name", group.name}, {"detail", group.detail}, {"open", open || group.always_open}, {"sliders", sliders}});
  }
  return {{"webgl2", contents.webgl2.text()},
          {"webgl1", contents.webgl1 ? Json(*contents.webgl1) : Json()},
          {"samePattern", contents.same_pattern},
          {"moves", contents.moves},
          {"loops", contents.loops},
          {"period", document.loop},
          {"groups", groups}};
}

/// What goes in is never searched, so a name may itself look like a gap.
std::string filled(std::string_view form, const std::map<std::string_view, std::string>& gaps) {
  std::string page;
  for (size_t open = 0; (open = form.find("{{")) != std::string_view::npos;) {
    const size_t close = form.find("}}", open);
    page.append(form.substr(0, open)).append(gaps.at(form.substr(open + 2, close - open - 2)));
    form.remove_prefix(close + 2);
  }
  return page.append(form);
}

}  // namespace

std::string web_page(const Document& document, const PageContents& contents) {
  const std::string material = describe(document, contents).dump(-1, ' ', true, Json::error_handler_t::replace);
  return filled(asset("page.html"),
                {{"name", escaped(trim(document.name).empty() ? "Material" : document.name, "&<>", "&#{};")},
                 {"description", escaped(document.description, "&<>", "&#{};")},
                 // With no "<" in it, nothing can end the element that holds it.
                 {"material", escaped(material, "<", "\\u{:04x}")},
                 {"still", jpeg_address(contents.still)},
                 {"style", joined_assets({"page.css", "controls.css"})},
                 {"script", joined_assets({"elements.js", "gestures.js", "bar.js", "controls.js", "timeline.js",
                                           "address.js", "visit.js", "painter.js", "view.js", "page.js"})}});
}

}  // namespace cellsmith
