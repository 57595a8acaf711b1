#include "document/export_json.hpp"

#include "base/paths.hpp"
#include "document/channels.hpp"
#include "document/json_fields.hpp"

namespace cellsmith {
namespace {

ExportImage read_export_image(const Node& object) {
  object.allow_only({"name", "holds"});
  ExportImage image;
  if (const auto name = object.find("name")) image.name = name->text();
  const Node holds = object.require("holds");
  if (holds.json.is_string()) return holds.place.blame([&] { return parse_image(image.name, holds.text()); });
  for (const Node& item : holds.items()) {
    const std::string text = item.json.is_number() ? fmt::format("{}", item.number()) : item.text();
    image.channels.push_back(item.place.blame([&] { return parse_channel(text); }));
  }
  holds.place.blame([&] { check_channels(image.channels); });
  return image;
}

Json export_image_tree(const ExportImage& image) {
  Json channels = Json::array();
  for (const Channel& channel : image.channels) channels.push_back(channel_text(channel));
  return {{"name", image.name}, {"holds", channels.empty() ? Json(name_of(image.map)) : channels}};
}

}  // namespace

ExportSetup read_export(const Node& object, const std::filesystem::path& folder) {
  auto setup = read_struct<ExportSetup>(object, {"images"});
  if (!setup.folder.empty()) {
    const std::filesystem::path path = read_path(object.require("folder"), folder, PathTo::output);
    setup.folder = (path.has_filename() ? path : path.parent_path()).string();
  }
  if (const auto list = object.section("images")) setup.images = read_export_images(*list);
  return setup;
}

Json export_tree(const ExportSetup& setup, const std::filesystem::path& folder) {
  Json object = with_fields(setup);
  object["folder"] = written_path(setup.folder, folder);
  object["images"] = export_images_tree(setup.images);
  return object;
}

std::vector<ExportImage> read_export_images(const Node& list) {
  std::vector<ExportImage> images;
  for (const Node& image : list.items()) images.push_back(read_export_image(image));
  return images;
}

Json export_images_tree(const std::vector<ExportImage>& images) {
  Json list = Json::array();
  for (const ExportImage& image : images) list.push_back(export_image_tree(image));
  return list;
}

}  // namespace cellsmith
