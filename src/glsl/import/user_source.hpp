#pragma once

#include "cellsmith/document/catalog.hpp"
#include "glsl/import/directives.hpp"
#include "glsl/import/foreign.hpp"

namespace cellsmith {

/// A uniform, input or output of a user's shader, which Cellsmith declares and fills in its stead.
struct Supplied {
  enum class Role {
    parameter,
    sampler,
    blank,  ///< A sampler that cannot be given an image, and reads black.
    given,
    output,
  };

  std::string type;
  std::string name;
  Role role;
  std::string from;  ///< A parameter's or sampler's key, the GLSL that a given one is set to, or what follows the name
                     ///< of a blank one.
  int length = 0;    ///< Of an array.
  bool read = true;  ///< The shader does more than declare it.
  bool declared = false;  ///< The shader's own declaration stays.
};

/// A picture that a whole shader has drawn before itself, in each frame, to read through a sampler.
struct ShaderBuffer {
  std::string name;
  Operator shader;             ///< The keys of what it is supplied with are those of the whole shader's parameters.
  glm::ivec2 size{0, 0};       ///< 0 for the picture's,
  double scale = 1;            ///< by this factor.
  bool is_last_frame = false;  ///< It is the whole shader's own picture, a frame ago.
  bool clamped = false;        ///< It holds only 0..1.
};

/// What a sampler reads, and how, unless the document says otherwise.
struct Feed {
  std::string image;
  std::string buffer;
  std::optional<Sampling::Filter> filter;
  std::optional<Sampling::Wrap> wrap;
};

/// What it takes to run a GLSL file of the user's as a source.
struct UserSource {
  std::optional<Diagnostic> fault;   ///< Why it cannot be drawn. A faulty file is still described as far as may be.
  std::vector<Diagnostic> warnings;  ///< What was passed over.
  std::vector<ForeignSign> foreign;

  Listing listing;                           ///< Without the shared includes.
  std::vector<std::string> shared_includes;  ///< The library's files, which a source shares with the layer's code.
  std::vector<std::string> files;            ///< Every file that it is made of, itself first.
  int version = 330;                         ///< Of the GLSL that it is written in.
  Directives directives;
  bool loops = false;
  bool discards = false;

  std::string entry;          ///< "main", "mainImage", or the NAME of a source's NAME_noise and NAME_noise3.
  bool flat_points = false;   ///< It has a NAME_point beside its NAME_noise,
  bool solid_points = false;  ///< and a NAME_point3 beside its NAME_noise3.
  std::vector<Supplied> supplied;
  std::set<size_t> dropped_tokens;  ///< Those of the listing's text that the above replace, by position.
  Listing restarts;                 ///< Statements that give its global variables their first values.

  std::vector<ShaderBuffer> buffers;                     ///< In the order that they are drawn.
  std::map<std::string, Feed, std::less<>> feeds;        ///< Of its samplers and its buffers', by their keys.
  std::map<std::string, std::string, std::less<>> tabs;  ///< The buffer that each of Shadertoy's tabs is.
};

/// Preprocesses `files` as one text, with `macro` defined unless it is empty, and describes the last of them, without
/// its buffers. Throws ShaderError for a faulty directive or include.
Operator read_user_source(std::span<const ShaderFile> files, const std::string& macro, const FindInclude& find);

/// Describes the file at `path` from its preprocessed listing. Whatever is wrong with it goes in the fault or the
/// warnings.
Operator describe_user_source(const std::string& path, Listing listing, int version = 330, Directives directives = {});

/// Throws Error if a user's source lacks the function that gives its points in two dimensions, or in three.
void check_point_function(const Operator& source, bool solid);

}  // namespace cellsmith
