#pragma once

#include "editor/model/open_document.hpp"
#include "editor/view/frame_load.hpp"
#include "editor/view/layer_thumbnails.hpp"
#include "editor/view/mask_histograms.hpp"
#include "editor/view/shader_precompiler.hpp"
#include "editor/view/view.hpp"

namespace cellsmith::editor {

/// The window's renderer, and the preview and thumbnails that it keeps up to date.
class Rendering {
 public:
  /// The window's context must be current. Throws Error for a faulty file in `shader_folder`.
  explicit Rendering(std::filesystem::path shader_folder);

  Renderer& renderer() { return renderer_; }
  Pipeline& pipeline() const { return pipeline_; }

  /// Both references stay good across reloads. A shader that is missing is described as such, and is no error.
  const ShaderLibrary& library() const { return pipeline_.library(); }
  const Catalog& catalog() const { return library().catalog(); }

  const std::filesystem::path& shader_folder() const { return shader_folder_; }

  /// Reads every shader and image anew. `drafts` stand in for their files.
  void reload(const std::map<std::string, std::string>& drafts);

  /// Lets go of every shader and image of the user's, for when another document opens.
  void forget_user_files() { pipeline_.reload(library().afresh()); }

  /// Has other threads compile a document's programs, ahead of the preview's. Returns whether they are done; until
  /// then, ask again in each frame.
  bool ready_for(const Document& document, bool lit);

  /// Does a frame's share of the work on the preview and the thumbnails.
  void update(const OpenDocument& open, const View& view, FrameLoad load);

  /// Draws the preview into the window.
  void present(const View& view, int window_height);

  /// How many programs are being waited for.
  size_t compiling() const { return compiling_; }

  /// Whether there is work that frames carry on. Waiting for the compiler is not, and frames would only slow it.
  bool drawing() const;

  /// Why the picture is not up to date, if it is not.
  const std::vector<Diagnostic>& faults() const;

  const Preview& preview() const { return preview_; }
  const Closeup& closeup() const { return closeup_; }
  const MaskHistograms& mask_histograms() const { return mask_histograms_; }
  LayerThumbnails& thumbnails() { return thumbnails_; }

 private:
  /// What the precompiler was last asked for.
  struct Request {
    Document document;
    bool lit = false;
    int revision = -1;
    Extras extras;
  };

  void precompile(const Document& document, bool lit, const Extras& extras = {});
  void advance_closeup(double deadline, bool only_draft);

  std::filesystem::path shader_folder_;
  Renderer renderer_;
  Pipeline& pipeline_ = renderer_.pipeline();
  Preview preview_{pipeline_};
  Closeup closeup_{pipeline_};
  MaskHistograms mask_histograms_{pipeline_};
  LayerThumbnails thumbnails_{pipeline_};
  ShaderPrecompiler precompiler_;
  Request requested_;
  size_t compiling_ = 0;
  bool awaited_ = false;  ///< In this frame, by something other than the preview.
  bool thumbnails_busy_ = true;
  std::vector<Diagnostic> faults_;  ///< Of the shader folder's own files.
};

}  // namespace cellsmith::editor
