#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "cellsmith/document/parameter.hpp"

namespace cellsmith {

struct UserSource;

/// What a filter's file says of the work that it takes. docs/filters.md gives the tags.
struct FilterNeeds {
  std::string reach_key;  ///< The parameter of which `reach` is a multiple, if any.
  double reach = 0;       ///< How far it looks in all, in picture widths.
  double texels = 0;      ///< How many texels along that reach are enough. With 0 it wants every pixel.
  bool fixed = false;     ///< It wants just that many, even in a small picture.
  int rounds = 0;
  bool halving = false;     ///< It takes as many rounds as it needs to cover its reach by halves.
  bool own_state = false;   ///< It keeps four numbers of its own for each texel, and so filters no colour.
  bool flow = false;        ///< It yields a flow beside the value.
  bool unfiltered = false;  ///< Its last step reads the pixel that it was given.
};

/// A source, a filter or a tone step, as its GLSL file describes itself.
struct Operator {
  std::string name;  ///< For a source in a file of the user's, that file's absolute path.
  std::string help;
  std::vector<Parameter> parameters;
  bool has_points = false;  ///< A source whose feature points can be listed.
  bool plain = false;       ///< A source that yields only a value, and nothing about cells.
  bool uniform = false;     ///< A source that is the same everywhere, so that cells and seeds mean nothing to it.
  double row_height = 1;    ///< Of a source's cells, in cell widths, while `staggered` holds.
  Condition staggered;
  bool picture = false;                    ///< See `whole_shader`.
  bool translucent = false;                ///< A whole shader whose alpha counts.
  bool timed = false;                      ///< It reads the clock or the loop, and so moves by itself.
  std::vector<std::string> warnings;       ///< What in the user's file was passed over, each with its line.
  std::shared_ptr<const UserSource> file;  ///< Null unless it comes from a file of the user's.
  bool faulty = false;                     ///< Its file cannot be drawn, and may have more parameters than it tells.
  bool missing = false;                    ///< The fault is that there is no such file.
  bool derivatives = false;                ///< It compares neighbouring pixels, as `fwidth` and `texture` do.
  bool image = false;                      ///< A source that is an image file, whose absolute path is its name.
  bool below = false;                      ///< A source that is a map as the layers below left it.
  bool placed = false;                     ///< A source that asks how it lies on the picture: see lib/inputs.glsl.
  std::optional<Condition> single;         ///< While this holds a source is one thing, which need not repeat to tile.
  FilterNeeds needs;
  bool solid = false;        ///< A source with a function of three coordinates, for volumes and spheres.
  bool only_solid = false;   ///< It has none of two.
  bool solid_apart = false;  ///< That of three is in a file of its own, under sources/solid.
  bool free_points = false;  ///< A source whose points belong to no grid, and can be placed by hand.

  /// In a word or two, what a sampler reads while the document gives it no image, by its key. Any other reads black.
  std::map<std::string, std::string> fallbacks;
  bool feedback = false;  ///< A whole shader that may read its earlier frames, and so is drawn one frame after another.
  glm::ivec2 size{0, 0};  ///< Of an image, in pixels.

  /// Whether it is a whole fragment shader or an image: its one cell is the picture, and it has colours of its own.
  bool whole_shader() const { return picture; }

  /// The name for people to read, which of a path is only the last part.
  std::string label() const;

  /// A value for every parameter: the one in `settings` where that is acceptable, or else the default.
  Settings complete(const Settings& settings = {}) const;

  double row_height_with(const Settings& settings) const;
};

/// Whether a path ends as GLSL files do: in .glsl, .frag, .fs, .fsh, .vert, .vs or .vsh.
bool names_shader(const std::filesystem::path& path);

/// Whether it ends as the images that can be read do: in .png, .jpg, .jpeg, .tga or .exr.
bool names_image(const std::filesystem::path& path);

/// Whether it names either, and so a source that is in a file of the user's.
inline bool names_user_file(const std::filesystem::path& path) { return names_shader(path) || names_image(path); }

/// Every source, filter and tone step that a document can name.
struct Catalog {
  std::vector<Operator> sources;
  std::vector<Operator> tones;

  /// Describes the GLSL file or the image at an absolute path, or throws Error if it cannot be read.
  std::function<const Operator&(const std::filesystem::path&)> describe_file;

  std::vector<Operator> filters;

  /// Each takes a name in any letter case, and throws Error, with the nearest name, for an unknown one.
  /// A source's name may also be the path of a GLSL file or an image.
  const Operator& source(std::string_view name) const;
  const Operator& tone(std::string_view name) const;
  const Operator& filter(std::string_view name) const;
};

}  // namespace cellsmith
