#include "editor/dialogs/export_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cellsmith/base/error.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/domains.hpp"
#include "editor/dialogs/export_channels.hpp"
#include "editor/model/export_images.hpp"
#include "editor/model/labels.hpp"
#include "editor/ui/menus.hpp"
#include "editor/ui/picture_card.hpp"
#include "export/engine_files.hpp"
#include "export/export_plan.hpp"

namespace cellsmith::editor {
namespace {

/// An alpha that is data would only hide the rest.
std::vector<Channel> seen_together(const Packing& packing) {
  std::vector<Channel> channels = packing.channels;
  if (channels.size() == 4 && !packing.translucent) channels.pop_back();
  return channels;
}

/// In a square well, in its own proportions.
void draw_fitted(const ui::Picture& picture, glm::vec2 corner, float side) {
  ui::draw_picture(nullptr, corner, side);
  if (picture == nullptr) return;
  const glm::vec2 size = ui::fitted_size(picture, side);
  ui::draw_picture(picture, corner + glm::floor((side - size) / 2.0F), size);
}

/// The name of its file, but for a series' numbers. Nothing if the pattern is refused.
std::optional<std::string> shown_name(const ExportImage& image, const ExportSetup& setup, const Document& document,
                                      const std::string& title) {
  const Packing packing = packing_of(document, image);
  try {
    return file_name_for(image.name, name_parts(document, setup, title, packing),
                         facts_of(format_for(packing, setup)).extension);
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::vector<Choice> addable_images(const Document& document) {
  std::vector<Choice> choices{{"Packed channels", "Any map or layer in each of red, green, blue and alpha."},
                              {"One channel", "Any map or layer, in grey."}};
  for (const Map map : maps_of(document.domain))
    choices.push_back(
        {map_label(map), uses_map(document, map) ? "" : "No layer writes this map, so it would be flat."});
  return choices;
}

/// For a position in that list.
ExportImage addable_image(int index, const Document& document) {
  if (index >= 2) return {.map = maps_of(document.domain).at(index - 2)};
  const Channel zero{.inverted = true};
  return {.channels = index == 0 ? std::vector<Channel>{{Map::roughness}, zero, zero}
                                 : std::vector<Channel>{{.map = Map::roughness, .inverted = true}}};
}

}  // namespace

void ExportFiles::draw_list(ExportSetup& setup) {
  const ui::Scope scope("files");
  chosen_ = std::min(chosen_, images_for(document_, setup).size() - 1);
  draw_heading(setup);
  const std::vector<ExportImage> images = images_for(document_, setup);
  chosen_ = std::min(chosen_, images.size() - 1);

  // The rows close up when there are many, so that the dialog keeps its size.
  const bool material = writes_material(document_, setup);
  const auto rows = static_cast<float>(images.size() + (material ? 1 : 0));
  const float height = std::min(ui::px(48), std::floor(ui::px(440) / rows));
  const glm::vec2 extent(ui::available().x, height * static_cast<float>(images.size()));
  const ui::Keys keys = ui::tab_stop("list", ui::Role::canvas, ui::cursor(), ui::cursor() + extent);
  const auto count = static_cast<int>(images.size());
  chosen_ = std::clamp(static_cast<int>(chosen_) + keys.arrow.y + count * (keys.page + keys.end), 0, count - 1);

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui::px(0, 0));
  for (size_t index = 0; index < images.size(); ++index) draw_row(index, images[index], setup, height);
  if (material) {
    ImGui::Dummy({ui::available().x, height});
    const float middle = (ui::item_min().y + ui::item_max().y) / 2;
    ui::draw_icon(ui::Icon::file, {ui::item_min().x + height / 2, middle}, ui::color::faint);
    ui::draw_text(fmt::format("and the {} material", facts_of(setup.target).label),
                  ui::item_min() + glm::vec2(height + ui::px(4), 0), ui::item_max(), ui::color::faint);
  }
  ImGui::PopStyleVar();
  if (keys.removed) remove_chosen(setup);
}

void ExportFiles::draw_heading(ExportSetup& setup) {
  std::vector<ExportImage> images = images_for(document_, setup);
  ImGui::AlignTextToFramePadding();
  ui::text("Files", ui::color::label);
  const ui::Button add{"Add", "Adds a file: a map, or channels of your choice.", ui::Icon::add};
  ui::align_right(ui::button_width(add) + 2 * (ImGui::GetFrameHeight() + ui::px(4)));

  ExportSetup usual = setup;
  choose_target(usual, setup.target, document_);
  ImGui::BeginDisabled(usual.images == setup.images);
  if (ui::icon_button("reset", ui::Icon::reset, "Goes back to the target's own files and names.")) setup = usual;
  ImGui::EndDisabled();

  ImGui::SameLine(0, ui::px(4));
  ImGui::BeginDisabled(images.size() == 1);
  if (ui::icon_button("remove", ui::Icon::trash, "Leaves the chosen file out of the export.")) remove_chosen(setup);
  ImGui::EndDisabled();

  ImGui::SameLine(0, ui::px(4));
  ImGui::BeginDisabled(images.size() >= limits::export_images);
  if (ui::button(add)) ImGui::OpenPopup("addable");
  ImGui::EndDisabled();
  if (!ImGui::IsPopupOpen("addable")) return;
  ImGui::SetNextWindowPos(ui::item_max() + ui::px(0, 2), ImGuiCond_Always, {1, 0});
  if (!ImGui::BeginPopup("addable")) return;
  if (const std::optional<int> picked = ui::pick_from(addable_images(document_))) {
    add_image(images, addable_image(*picked, document_), document_);
    set_images(setup, images, document_);
    chosen_ = images.size() - 1;
    viewed_ = 0;
  }
  ImGui::EndPopup();
}

void ExportFiles::remove_chosen(ExportSetup& setup) {
  std::vector<ExportImage> images = images_for(document_, setup);
  if (images.size() == 1) return;
  images.erase(images.begin() + static_cast<std::ptrdiff_t>(chosen_));
  chosen_ = std::min(chosen_, images.size() - 1);
  set_images(setup, images, document_);
}

void ExportFiles::draw_row(size_t index, const ExportImage& image, const ExportSetup& setup, float height) {
  const std::string id = std::to_string(index);
  // To the keyboard the whole list is one control.
  if (ImGui::InvisibleButton(id.c_str(), {ui::available().x, height})) chosen_ = index;
  ui::landmark(id);
  if (index == chosen_ || ImGui::IsItemHovered())
    ui::draw_ground(index == chosen_ ? ui::color::control : ui::color::card);
  const Packing packing = packing_of(document_, image);
  const bool roomy = height >= ui::px(36);
  const float margin = ui::px(roomy ? 5 : 2);
  draw_fitted(preview_.picture(seen_together(packing)), ui::item_min() + margin, height - 2 * margin);

  const std::optional<std::string> name = shown_name(image, setup, document_, title_);
  const glm::vec2 low = ui::item_min() + glm::vec2(height + ui::px(4), 0);
  const glm::vec2 high = ui::item_max() - ui::px(6, 0);
  const glm::vec2 line = ui::px(0, roomy ? 8 : 0);
  const std::string_view words = name ? *name : image.name;
  ui::draw_text(words, low - line, high - line, name ? ui::color::text : ui::color::error);
  const std::string contents = contents_label(packing);
  const glm::vec2 shift = roomy ? line : glm::vec2(ui::text_width(words) + ui::px(8), 0);
  if (low.x + shift.x + ui::px(24) < high.x) {
    ui::draw_text(contents, low + shift, high + line,
                  misses_layer(image, document_) ? ui::color::error : ui::color::label, 0, ui::context().fonts.small());
  }
  ui::tooltip(words, contents);
}

void ExportFiles::draw_chosen(ExportSetup& setup) {
  const ui::Scope scope("file");
  std::vector<ExportImage> images = images_for(document_, setup);
  ExportImage& image = images.at(chosen_);
  const Packing packing = packing_of(document_, image);

  const float width = std::floor(ui::available().x);
  const size_t count = packing.channels.size();
  std::vector<Choice> views{{count == 1 ? "Grey" : "All", "Shows the file as a picture."}};
  for (size_t slot = 0; count > 1 && slot < count; ++slot)
    views.push_back({std::string(1, "RGBA"[slot]), "Shows this channel alone."});
  if (viewed_ >= std::ssize(views)) viewed_ = 0;
  {
    const ui::Scope view_scope("view");
    ui::segments(views, viewed_, width);
  }
  ImGui::Dummy({width, width});
  ui::landmark("picture");
  draw_fitted(preview_.picture(viewed_ == 0 ? seen_together(packing) : std::vector{packing.channels[viewed_ - 1]}),
              ui::item_min(), width);
  ui::space(1);

  const ExportImage before = image;
  draw_image_rows(image, document_);
  if (image != before) set_images(setup, images, document_);
}

}  // namespace cellsmith::editor
