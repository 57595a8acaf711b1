#include "match/free_controls.hpp"

#include "document/drives.hpp"
#include "document/variations.hpp"
#include "match/log_color.hpp"
#include "match/posing.hpp"

namespace cellsmith {
namespace {

/// More would take longer to try once each than a match lasts.
constexpr size_t most_free_controls = 16;

/// How far a colour goes between 0 and 1, as a logarithm of light.
constexpr double lightness_span = 3;

}  // namespace

FreeControls::FreeControls(const Document& document, const Catalog& catalog) {
  const std::string size = size_control(document, catalog);
  for (const size_t index : varied_controls(document, Colors::free, catalog)) {
    const Control& control = document.controls[index];
    if (control.name == size || controls_.size() == most_free_controls) continue;
    controls_.push_back(index);
    start_.push_back(std::holds_alternative<Color>(control.value) ? 0.5 : progress_of(control));
  }
}

Document FreeControls::set(Document document, const std::vector<double>& places, const Catalog& catalog) const {
  for (size_t i = 0; i < controls_.size(); ++i) {
    if (places[i] == start_[i]) continue;
    Control& control = document.controls[controls_[i]];
    if (auto* color = std::get_if<Color>(&control.value)) {
      *color = color_from_log(log_color(*color) + LogColor(lightness_span * (places[i] - 0.5), 0, 0));
      continue;
    }
    control.value = slider_value_at(control, places[i]);
  }
  apply_controls(document, catalog);
  return document;
}

}  // namespace cellsmith
