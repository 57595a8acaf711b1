#include "document/export_fields.hpp"

#include <fmt/format.h>

#include "cellsmith/document/limits.hpp"
#include "document/channels.hpp"
#include "document/field_table.hpp"

namespace cellsmith {
namespace {

Parameter format_parameter(std::string key, std::string help) {
  return {.key = std::move(key),
          .help = std::move(help),
          .choices{{"png8", "PNG of 8 bits."},
                   {"png16", "PNG of 16 bits."},
                   {"exr", "OpenEXR."},
                   {"tga", "TGA."},
                   {"jpg", "JPEG."},
                   {"r16", "Raw, of 16 bits and one channel."},
                   {"raw", "Raw, of 16 bits."},
                   {"dds8", "DDS of 8 bits."},
                   {"dds16", "DDS of 16 bits."},
                   {"ktx8", "KTX2 of 8 bits."},
                   {"ktx16", "KTX2 of 16 bits."},
                   {"gif", "GIF."}}};
}

}  // namespace

template <>
const std::vector<Field<ExportSetup>>& fields() {
  using Setup = ExportSetup;
  static const std::vector table{
      field(&Setup::folder, {"folder", "Where the files went, from the document's own folder."}),
      field(&Setup::name, {"name", "What `{name}` stands for. Empty for the name of the document's file."}),
      field(&Setup::target, {.key = "target",
                             .help = "What will read the files.",
                             .choices{{"maps", "Images alone."},
                                      {"gltf", "glTF 2.0."},
                                      {"godot", "Godot 4."},
                                      {"unity", "Unity."},
                                      {"unreal", "Unreal."}}}),
      field(&Setup::format, format_parameter("format", "Of every image but the height.")),
      field(&Setup::height_format, format_parameter("height_format", "Of the height.")),
      field(&Setup::directx, {.key = "directx", .help = "Green points down in normals.", .applies{"target", {"maps"}}}),
      field(&Setup::dither, {"dither", "Hides the bands in 8-bit colours."}),
      field(&Setup::recipe, {"recipe", "Keeps the document inside each PNG."}),
      field(&Setup::width, {"width",
                            "In pixels, and for a cube map those of a face. 0 for the document's size.",
                            {0, limits::image_side}}),
      field(&Setup::height, {"height", "In pixels. 0 keeps the document's proportions.", {0, limits::image_side}}),
      field(&Setup::slices, {"slices", "Of a volume. 0 keeps the document's proportions.", {0, limits::volume_side}}),
      field(
          &Setup::layout,
          {.key = "layout",
           .help = "How a volume or a sphere is shared among files.",
           .choices{{"whole", "One file. A volume is a sheet of slices or a 3D texture, and a sphere equirectangular."},
                    {"slices", "A volume, as a numbered file for each slice."},
                    {"faces", "A sphere, as a file for each face of a cube."},
                    {"cube", "A sphere, as a cube map in one file."}}}),
      field(&Setup::samples, {"samples", "For each pixel. 0 for the document's.", {0, limits::samples}}),
      field(&Setup::animation, {.key = "animation",
                                .help = "How much of the loop is written.",
                                .choices{{"still", "One moment."},
                                         {"frames", "All of it, as numbered files."},
                                         {"flipbook", "All of it, on one sheet."},
                                         {"animated", "All of it, in one GIF or PNG that plays."}}}),
      field(&Setup::frames, {.key = "frames",
                             .help = "How many pictures share one loop.",
                             .range{1, limits::frames},
                             .applies{"animation", {"frames", "flipbook", "animated"}}}),
      field(&Setup::columns,
            {"columns", "Frames, slices or faces across a sheet. 0 for the usual number.", {0, limits::frames}}),
      field(&Setup::seeds, {"seeds", "Makes a variant for each, as in 1..50. Empty for the document's own."})};
  return table;
}

void check_export_setup(const ExportSetup& setup, const Place& place) {
  for (const Field<ExportSetup>& each : fields<ExportSetup>()) {
    if (const auto objection = each.parameter.objection(each.get(setup)))
      (place / each.parameter.key).refuse(*objection);
  }
  const Place images = place / "images";
  if (setup.images.size() > limits::export_images)
    images.refuse(fmt::format("there are {} images, and the limit is {}", setup.images.size(), limits::export_images));
  for (size_t i = 0; i < setup.images.size(); ++i) {
    const ExportImage& image = setup.images[i];
    if (const auto objection = Parameter().objection(image.name)) (images / i / "name").refuse(*objection);
    if (!image.channels.empty()) (images / i / "holds").blame([&] { check_channels(image.channels); });
  }
}

const std::vector<std::string>& layout_names() {
  static const std::vector<std::string> names = parameter_of<ExportSetup>("layout").choice_names();
  return names;
}

ExportSetup packing_alone(const ExportSetup& setup) {
  return {.target = setup.target, .images = setup.images, .directx = setup.directx};
}

}  // namespace cellsmith
