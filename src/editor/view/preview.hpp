#pragma once

#include <deque>
#include <functional>
#include <set>

#include "base/diagnostic.hpp"
#include "editor/view/draft_pace.hpp"
#include "editor/view/lit_preview.hpp"
#include "editor/view/map_view.hpp"

namespace cellsmith::editor {

/// In seconds.
struct Budget {
  double draft;        ///< For a whole draft, which may take a few frames.
  double draft_frame;  ///< For a frame's work on one.
  double refining_frame;
  double showing = 0;  ///< What it adds to a frame to show another picture.
  double rest = 0.08;  ///< Refinement waits this long after a change, in case another follows.
};

/// Keeps a picture of the scene, within a budget of time for each frame.
///
/// A change is answered by a draft of what is in view, as fine as the budget allows; later changes wait until it is
/// done. Once the scene rests the real thing follows, a tile at a time, and last the draft with which the next drag
/// will begin, so that its layers are kept. A scene that cannot be drawn leaves the last good picture in place.
class Preview {
 public:
  explicit Preview(Pipeline& pipeline);

  /// Says what the 2D view shows, before `update`.
  void look(const Sight& sight);

  void update(const Scene& scene, const Budget& budget);

  /// The scene that is being drawn, which may be a little behind.
  const Scene& scene() const { return scene_; }

  bool busy() const { return !tasks_.empty() || behind_; }

  /// Whether what is shown is still a draft.
  bool refining() const { return busy() && !finished_; }

  /// Whether even the first draft of a change is still to come.
  bool drafting() const { return draft_.tasks > 0 || behind_; }

  /// Why the scene cannot be drawn, if it cannot.
  const std::vector<Diagnostic>& faults() const { return faults_; }

  /// The time spent on the last finished picture, in seconds.
  double render_time() const { return render_time_; }

  /// The finest complete maps, or null before there are any. Of a draft, only what is in view is up to date.
  BakedMaterial* material() const { return shown_.get(); }

  /// Whether what it would present is a picture, however old, of this map or with none of the lit view.
  bool has_picture_of(std::optional<Map> map) const;

  /// The maps being drawn over those, or null.
  BakedMaterial* material_in_progress() const { return refining_.get(); }

  const LitPreview& lit() const { return lit_; }

  /// Rises whenever there is something new to show.
  int pictures() const { return pictures_; }

 private:
  using Task = std::function<bool()>;

  /// The draft in progress.
  struct Draft {
    size_t tasks = 0;  ///< Those at the front of `tasks_` that belong to it.
    DraftPace* pace = nullptr;
    int top_level = 0;
    int compilations = 0;
    double longest_step = 0;
    double drawing_time = 0;  ///< Spent neither on buffers nor on compiling.
    double buffer_time = 0;   ///< Spent on a shader's buffers, which no smaller draft would shorten.
  };

  void follow(const Scene& scene, const Budget& budget);
  void plan_draft(bool maps_changed, const Budget& budget);
  void plan_refinement(int level_shown, bool maps_changed, const Budget& budget);
  void continue_draft(const Budget& budget);
  double step();

  glm::ivec2 resolution_for(int side) const;
  glm::ivec2 full_resolution() const;
  glm::ivec2 draft_resolution(int level) const;
  int top_level(bool with_maps) const;
  int lit_level_for(int level) const;
  PicturePart part_in_view() const;
  bool uncovered() const;

  /// With no level, each draws the real thing.
  std::shared_ptr<BakedMaterial> start_baking(std::optional<int> level);
  Task bake(std::optional<int> level, bool show);
  Task light(std::optional<int> level);
  Task show(double seconds);
  Task find_part_in_view();

  Pipeline& pipeline_;
  bool software_;
  LitPreview lit_;
  Scene scene_{.shader_revision = -1};
  size_t unchanged_layers_ = 0;
  PicturePart sight_;                    ///< Of the 2D view.
  std::optional<PicturePart> lit_part_;  ///< Of the lit one, if it has been found since the view last moved.
  PicturePart drafted_part_;
  std::vector<Diagnostic> faults_;
  DraftPace maps_pace_;
  DraftPace lit_pace_;

  std::deque<Task> tasks_;
  Draft draft_;
  bool behind_ = true;
  bool maps_complete_ = false;
  bool finished_ = false;
  int pictures_ = 0;
  std::set<std::optional<Map>> views_shown_;  ///< By the last picture. The lit view's holds every map of a surface.
  double drafted_at_ = 0;
  double time_spent_ = 0;
  double render_time_ = 0;
  double top_began_ = 0;  ///< The time spent before the real thing.

  std::shared_ptr<BakedMaterial> drafted_;
  std::shared_ptr<BakedMaterial> full_;
  std::shared_ptr<BakedMaterial> shown_;
  std::shared_ptr<BakedMaterial> refining_;
};

}  // namespace cellsmith::editor
