#include "editor/dialogs/export_channels.hpp"

#include <array>

#include "editor/model/export_images.hpp"
#include "editor/ui/menus.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

constexpr size_t alpha_slot = 3;

/// Returns the width that is left.
float short_label(std::string_view label, ImU32 tint = ui::color::label) {
  ImGui::Dummy({ui::px(50), ImGui::GetFrameHeight()});
  ui::draw_text(label, ui::item_min(), ui::item_max(), tint);
  ImGui::SameLine(0, 0);
  return ui::available().x;
}

/// Each entry of the list is known by its name, and a layer may be called as a map is. Trailing spaces tell them
/// apart.
std::string listed_name(const Channel& channel) {
  return source_label(channel) + (channel.layer.empty() ? "" : channel.mask ? "  " : " ");
}

std::string source_help(const Channel& channel) {
  if (channel.raw) return channel.layer + ": this channel as its shader writes it. An EXR keeps values outside 0 to 1.";
  if (channel.mask) return channel.layer + ": white where it lands, by its masks and opacity.";
  if (!channel.layer.empty()) return channel.layer + ": its value after range, filters and tone, without its mask.";
  if (!channel.map) return channel.inverted ? "Black all over." : "White all over.";
  return channel.component == Channel::brightness ? "Its brightness." : "";
}

std::vector<ui::ChoiceGroup> listed_sources(const Document& document, bool optional) {
  std::vector<ui::ChoiceGroup> groups;
  for (const ChannelSources& sources : channel_sources(document)) {
    groups.push_back({sources.title});
    for (const Channel& channel : sources.channels)
      groups.back().choices.push_back({listed_name(channel), source_help(channel)});
  }
  if (optional) groups.front().choices.push_back({"None", "The file has no alpha."});
  return groups;
}

/// Nothing for "None".
std::optional<Channel> source_listed_as(const std::string& name, const Document& document) {
  for (const ChannelSources& sources : channel_sources(document)) {
    for (const Channel& channel : sources.channels) {
      if (listed_name(channel) == name) return channel;
    }
  }
  return std::nullopt;
}

void draw_channel_row(ExportImage& image, size_t slot, const Document& document) {
  constexpr std::array labels{"Red", "Green", "Blue", "Alpha"};
  constexpr std::array tints{IM_COL32(236, 134, 128, 255), IM_COL32(136, 204, 140, 255), IM_COL32(130, 170, 240, 255),
                             ui::color::label};
  const ui::Scope scope(labels.at(slot));
  const std::vector<Channel> channels = packing_of(document, image).channels;
  std::optional<Channel> channel = slot < channels.size() ? std::optional(channels[slot]) : std::nullopt;
  const bool varies = channel && plane_of(*channel);
  const bool inverted = varies && channel->inverted;
  const ui::Button invert{"Invert", "Takes 1 minus the value, which turns roughness into smoothness.", ui::Icon::none,
                          inverted ? ui::Look::selected : ui::Look::quiet};

  const bool grey = channels.size() == 1 && slot == 0;
  const float room = grey ? short_label("Grey") : short_label(labels.at(slot), tints.at(slot));
  const Choice current{channel ? listed_name(*channel) : slot == alpha_slot ? "None" : "As grey"};
  if (const auto picked =
          ui::dropdown("source", "What goes into this channel.", current, room - ui::button_width(invert) - ui::px(4),
                       [&] { return listed_sources(document, slot == alpha_slot); })) {
    const std::optional<Channel> source = source_listed_as(picked->name, document);
    if (picked->name != current.name) set_channel(image, slot, source, document);
  }
  ImGui::SameLine(0, ui::px(4));
  ImGui::BeginDisabled(!varies);
  if (ui::button(invert) && channel) {
    channel->inverted = !inverted;
    set_channel(image, slot, channel, document);
  }
  ImGui::EndDisabled();
}

}  // namespace

void draw_image_rows(ExportImage& image, const Document& document) {
  constexpr const char* help =
      "The file's name without its extension, as in T_{name}_BC. It may hold {name}, {map}, {size}, {seed}, {frame}, "
      "{slice} and {face}.";
  ui::text_input("pattern", help, image.name, short_label("File"));
  for (size_t slot = 0; slot <= alpha_slot; ++slot) draw_channel_row(image, slot, document);
}

}  // namespace cellsmith::editor
