#pragma once

#include "editor/model/open_document.hpp"
#include "editor/view/frame_load.hpp"
#include "editor/view/layer_thumbnails.hpp"
#include "editor/view/mask_histograms.hpp"
#include "editor/view/present.hpp"
#include "editor/view/stand_in.hpp"
#include "editor/view/view.hpp"
#include "editor/view/worker.hpp"

namespace cellsmith::editor {

/// The window's renderer, and the preview and thumbnails that it keeps up to date. It draws nothing until other threads
/// have compiled the programs.
class Rendering {
 public:
  /// The window's context must be current. Throws Error for a faulty file in `shader_folder`.
  explicit Rendering(std::filesystem::path shader_folder);

  Pipeline& pipeline() const { return pipeline_; }

  /// For all other drawing.
  Workers& workers() { return workers_; }

  /// Both references stay good across reloads. A shader that is missing is described as such, and is no error.
  const ShaderLibrary& library() const { return pipeline_.library(); }
  const Catalog& catalog() const { return library().catalog(); }

  const std::filesystem::path& shader_folder() const { return shader_folder_; }

  /// Reads every shader and image anew. `drafts` stand in for their files.
  void reload(const std::map<std::string, std::string>& drafts);

  /// For when another document opens. It lets go of every shader and image of the user's.
  void forget_document();

  /// For before the first frame: sets other threads to compile what `update` will need, and readies the stand-in.
  void look_ahead(const OpenDocument& open, const View& view);

  /// Call it before anything in the frame asks what is compiled, so that another follows if the answer changes.
  void begin_frame();

  /// Whether those that a range is fitted with are compiled. Until then the preview waits too, so ask in each frame.
  bool can_measure(std::vector<Plan> plans);

  /// Whether those that list a layer's points are. A frame follows when they come to be.
  bool can_list_points(const Document& document, size_t layer) const;

  /// Does a frame's share of the work on the preview and the thumbnails.
  void update(const OpenDocument& open, const View& view, FrameLoad load);

  /// False while the preview cannot go on, and has nothing of this document in the chosen view to leave in sight.
  bool has_picture() const;

  /// Draws the preview into the window, if it has.
  void present(const View& view, int window_height);

  /// How many programs the preview's draft is waiting for.
  size_t compiling() const { return compiling_; }

  /// Whether the draft waits for any, or is shown and the finished picture does.
  bool awaits_programs() const { return compiling_ > 0 || (!finish_compiled_ && !preview_.drafting()); }

  /// Whether the preview's time includes loading programs, and their first draws, at which some drivers compile.
  bool used_new_programs() const { return used_new_programs_; }

  /// Whether there is work that frames carry on. Waiting for the compiler is not, and frames would only slow it.
  bool drawing() const;

  /// Whether there is that, or any that is awaited from other threads.
  bool busy() const;

  /// Why the picture is not up to date, if it is not.
  const std::vector<Diagnostic>& faults() const;

  const Preview& preview() const { return preview_; }
  const StandIn& stand_in() const { return stand_in_; }
  const Closeup& closeup() const { return closeup_; }
  const MaskHistograms& mask_histograms() const { return mask_histograms_; }
  LayerThumbnails& thumbnails() { return thumbnails_; }

 private:
  /// What the scene's programs were last requested for.
  struct Request {
    Document document;
    Marking marking;
    Key view = 0;
    int revision = -1;
    bool operator==(const Request&) const = default;
  };

  Scene scene_of(const OpenDocument& open, const View& view) const;
  void precompile(const Scene& scene, size_t selected);
  void draw_scene(const Scene& scene, const OpenDocument& open, bool playing, FrameLoad load, double start);
  void advance_preview(const Scene& scene, const Budget& budget);
  void advance_closeup(double deadline, bool only_draft);

  std::filesystem::path shader_folder_;
  Renderer renderer_;
  Pipeline& pipeline_ = renderer_.pipeline();
  mutable ShaderPrecompiler precompiler_{pipeline_};
  Workers workers_{pipeline_.library()};
  Preview preview_{pipeline_};
  StandIn stand_in_{pipeline_, precompiler_};
  Closeup closeup_{pipeline_};
  MaskHistograms mask_histograms_{pipeline_, precompiler_.gate(Need::histogram)};
  LayerThumbnails thumbnails_{pipeline_, precompiler_.gate(Need::thumbnail)};
  Request requested_;
  std::optional<Map> map_in_view_;
  size_t programs_ended_ = 0;  ///< When this frame began.
  size_t compiling_ = 0;
  bool finish_compiled_ = false;
  bool used_new_programs_ = false;
  bool unshown_work_ = false;  ///< Done in the last frame, after its interface was laid out.
  bool measuring_ = false;     ///< In this frame a range is waiting to be fitted.
  bool thumbnails_busy_ = true;
  std::vector<Diagnostic> faults_;  ///< Of the shader folder's own files, or of presenting.
};

}  // namespace cellsmith::editor
