#pragma once

#include <filesystem>

#include "cellsmith/render/renderer.hpp"

namespace cellsmith {

struct FilePlan;

/// One PNG file to write.
struct Output {
  std::filesystem::path path;
  Map map = Map::color;
  int depth = 8;  ///< Bits for each channel: 8 or 16.
};

/// Writes maps of a document to files, in short steps. No file is touched until all are complete,
/// so destroying an unfinished export cancels it and leaves no trace. Every call may throw Error.
/// It refuses to replace a shader or an image that the document reads.
class Export {
 public:
  Export(Renderer& renderer, const Document& document, const std::vector<Output>& outputs,
         const RenderOptions& options = {});

  /// For the library's own parts. Not a stable interface.
  Export(Renderer& renderer, const Document& document, const FilePlan& plan, const RenderOptions& options);

  ~Export();

  /// Compiles one program, draws one tile, or waits briefly for an encoder. True once the files are in place.
  bool step();

  /// From 0 to 1.
  double progress() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Writes a finished image as an 8-bit PNG.
void save_image(const Image& image, const std::filesystem::path& path);

}  // namespace cellsmith
