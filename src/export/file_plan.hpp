#pragma once

#include <filesystem>

#include "export/file_names.hpp"
#include "export/format.hpp"
#include "export/frame_timing.hpp"
#include "export/sections.hpp"
#include "export/series.hpp"
#include "export/target.hpp"

/// What an export will write, as a plain value. Planning touches neither the GPU nor the disk.
namespace cellsmith {

constexpr size_t most_packed_layers = 16;

struct ImageFile {
  std::filesystem::path path;
  Packing packing;
  Format format;
  FrameTiming timing;           ///< Of a file that plays.
  bool bottom_first = false;    ///< Its rows run up the picture.
  bool straight_alpha = false;  ///< Even in OpenEXR.

  bool is_premultiplied() const { return format == Format::exr && packing.translucent && !straight_alpha; }

  /// A texture has no format of three channels. It leaves out a blue of 0, which a card reads back as such, or else
  /// gains an alpha of 1.
  std::vector<Channel> stored_channels() const;
};

struct TextFile {
  std::filesystem::path path;
  std::string text;
};

/// Files that are drawn together, from one evaluation of the stack for each of their frames and sections.
struct FileSet {
  int seed = 0;
  int first_frame = 0;
  std::vector<ImageFile> images;
  std::optional<TextFile> material;
  int first_section = 0;
  bool stacked = false;                   ///< Its images hold the sections one after another, and not on a sheet.
  std::vector<TextFile> import_settings;  ///< Godot's, for each sheet.

  /// Whether it is drawn once for the palettes of its images, before it is drawn for their pixels.
  bool is_surveyed() const;
};

/// What applies to every image.
struct EncodingOptions {
  bool dither = false;  ///< Affects only colours of 8 bits.
  bool recipe = true;   ///< Affects only PNG files.
};

struct FilePlan {
  std::vector<FileSet> sets;
  int frames = 1;         ///< In one loop.
  glm::ivec2 grid{1, 1};  ///< Frames or sections across and down each sheet, in reading order.
  EncodingOptions encoding;
  FileLayout layout = FileLayout::whole;
  std::vector<Section> sections{Section()};
  bool animated = false;  ///< Each image holds all the frames, and plays them.

  /// Whether a file holds many sections. Otherwise a sheet's cells are frames.
  bool joins_sections() const { return sections.size() > 1 && !is_apart(layout); }
  bool has_sheet_of_sections() const { return joins_sections() && grid != glm::ivec2(1); }

  /// Of one frame or section.
  glm::ivec2 picture_size(const Document& document) const { return section_size(document, sections.front()); }

  /// What each of a set's images holds, frame by frame. `options` have the export's own moment.
  std::vector<RenderOptions> pictures_of(const FileSet& set, const Document& document,
                                         const RenderOptions& options) const;

  std::vector<std::filesystem::path> paths() const;
  size_t size() const { return paths().size(); }

  /// How long after the export's moment a frame comes, in seconds. The last stops one step short of the loop.
  double delay_of(int frame, const Document& document) const { return document.loop * frame / frames; }
};

/// One image, in a file of the user's naming.
struct MapRequest {
  std::filesystem::path path;
  Map map = Map::color;
  Format format = Format::png8;
  std::vector<Channel> channels;  ///< If there are any, they take the map's place.
};

/// A seed adds "_seed7" to the name, a slice "_z0003", a face "_px" and a frame "_0003". Throws Error for a request
/// that cannot be met.
FilePlan plan_files(const Document& document, const MapRequest& request, const Series& series = {},
                    EncodingOptions encoding = {});

/// Several such images, which are drawn together.
FilePlan plan_requests(const Document& document, const std::vector<MapRequest>& requests, const Series& series,
                       EncodingOptions encoding);

/// A whole material, of a document that has the setup's size already. Throws Error likewise.
FilePlan plan_files(const Document& document, const ExportSetup& setup);

/// The format that a setup gives an image.
Format format_for(const Packing& packing, const ExportSetup& setup);

}  // namespace cellsmith
