#pragma once

#include "render/baked_volume.hpp"
#include "render/draft_occlusion.hpp"
#include "render/picture_part.hpp"

namespace cellsmith {

/// The largest side at which a material is baked for viewing.
constexpr int largest_baked_side = 2048;

/// The size at which to bake for the lit view, for about the work of a picture that is `side` pixels square.
glm::ivec2 lit_resolution(const Document& document, int side);

/// Which of its textures the lit view must read, beside the colour's and the normal's.
enum class LitMaps {
  plain,
  glow_or_metal,  ///< The emission's.
  translucent,    ///< The opacity's too.
};

LitMaps lit_maps_of(const Document& document);

/// A material's maps as textures to look at, filled in short steps. After an edit, only the maps
/// that the edit changed are drawn again, and only the layers that it changed are recomputed.
class BakedMaterial {
 public:
  /// `resolution` stands in for the document's size.
  BakedMaterial(Pipeline& pipeline, glm::ivec2 resolution);

  /// Starts to bring `wanted` up to date with a document, dropping any earlier work in progress.
  /// The resolution in `options` is ignored. Outside `part`, the maps stay as they were.
  void start(const Document& document, std::span<const Map> wanted, JobOptions options, const Marking& marking = {},
             const PicturePart& part = {});

  /// The same for all that the lit view shows, which of a volume is every slice.
  void start_lit(const Document& document, const JobOptions& options, const Marking& marking = {},
                 const PicturePart& part = {});

  /// Compiles one program or draws one tile, or as much of it as the time slice allows. True once the wanted maps are
  /// complete.
  bool step();

  /// How many rows, from the top, the work in progress has finished.
  int rows_done() const;
  glm::ivec2 asked_resolution() const { return asked_resolution_; }

  /// That of the section that was last started.
  glm::ivec2 resolution() const { return resolution_; }
  Domain domain() const { return domain_; }
  const Material& material() const { return material_; }

  bool glows() const { return glows_; }
  LitMaps lit_maps() const { return lit_maps_; }

  /// The last volume that was completed for the lit view. Null once it has been started for anything else.
  const BakedVolume* volume() const { return volume_.get(); }

  /// Colour and emission are sRGB textures. Occlusion is the colour's fourth channel, roughness the normal's and
  /// metallic the emission's, so that most materials are lit from two samples.
  const gl::Texture& texture(Map map) const { return textures_[texture_index(map)]; }

  /// The channel of its texture that holds a one-channel map.
  static int channel(Map map);

  /// That of the texture that holds a map.
  static GLenum format_of(Map map);

  /// Binds a map's texture, first building its mipmaps if the filter needs them.
  void bind(Map map, int unit, gl::Filter filter);

  /// Null unless it was last started with some.
  const gl::Texture* marks() const { return marks_ ? &marks_->texture : nullptr; }
  void bind_marks(int unit, gl::Filter filter);

  /// The shares of it that are too dark, too bright, and too dark for a metal. Nothing unless all have been counted.
  std::optional<glm::dvec3> flagged() const { return marks_ && marks_->holds ? marks_->flagged : std::nullopt; }

 private:
  struct Marks {
    gl::Texture texture;
    bool has_mipmaps = false;
    std::optional<Key> holds;  ///< What it shows, once it is complete.
    std::optional<glm::dvec3> flagged;
  };

  /// The tile in progress.
  struct Tile {
    Rect area;
    bool evaluated = false;
    size_t maps_done = 0;
  };

  void drop_work();
  void describe(const Document& document);
  void allocate(glm::ivec2 resolution);
  void start_marks(Job& job, const Marking& marking, const JobOptions& options);
  bool draws_maps() const { return !pending_.empty() || (marker_ && marker_->reads_maps()); }
  Rect take_tile();
  bool tiles_done() const { return !tile_ && tiling_.done() && rects_.empty(); }
  bool draw_tile(Tile& tile);
  void draw_marks(Rect tile);
  bool draw_draft_occlusion();
  void begin_to_draw(Map map);

  static size_t texture_index(Map map);

  Pipeline& pipeline_;
  glm::ivec2 asked_resolution_;
  glm::ivec2 resolution_{0, 0};
  Domain domain_ = Domain::plane;
  Material material_;
  bool glows_ = false;
  LitMaps lit_maps_ = LitMaps::plain;
  std::vector<gl::Texture> textures_;
  std::vector<bool> has_mipmaps_;
  std::map<Map, Key> held_;     ///< What each complete map shows.
  std::map<Map, Key> pending_;  ///< What the maps in progress will show.
  std::optional<Marks> marks_;
  std::unique_ptr<Job> job_;
  std::optional<Marker> marker_;          ///< While the marks are in progress.
  std::optional<Key> pending_occlusion_;  ///< What a draft's will show, once the rest are done.
  DraftOcclusion draft_occlusion_{pipeline_};
  std::vector<Rect> rects_;  ///< Those of the part that have yet to be cut into tiles.
  Key part_key_ = 0;
  Tiling tiling_;
  std::optional<Tile> tile_;
  int tile_pixels_ = 0;
  std::unique_ptr<BakedVolume> volume_;
  std::unique_ptr<BakedVolume> next_volume_;
};

}  // namespace cellsmith
