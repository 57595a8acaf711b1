#include "export/web_page.hpp"

#include <nlohmann/json.hpp>
#include <stb_image_write.h>

#include <algorithm>

#include "base/base64.hpp"
#include "base/embedded.hpp"
#include "base/words.hpp"
#include "export/image_writer.hpp"

namespace cellsmith {
namespace {

using Json = nlohmann::ordered_json;

std::string asset(const std::string& name) { return std::string(embedded_file("assets/web/" + name)); }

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
          {"value", slider.value}};
}

/// The `Material` of assets/web/painter.js.
Json describe(const Document& document, const PageContents& contents) {
  Json groups = Json::array();
  for (const SliderGroup& group : contents.webgl2.sliders) {
    Json sliders = Json::array();
    for (const Slider& slider : group.sliders) sliders.push_back(describe(slider));
    if (!sliders.empty()) groups.push_back({{"name", group.name}, {"detail", group.detail}, {"sliders", sliders}});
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
                 {"style", asset("page.css")},
                 {"script", asset("painter.js") + "\n" + asset("controls.js") + "\n" + asset("page.js")}});
}

}  // namespace cellsmith
