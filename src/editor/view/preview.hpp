#pragma once

#include <deque>
#include <functional>

#include "editor/view/pace.hpp"
#include "render/lit_pass.hpp"

namespace cellsmith::editor {

/// Everything that the preview's pixels depend on.
struct Scene {
  Document document;
  double phase = 0;
  std::optional<Map> map;  ///< Nothing for the lit view.
  LitView view;
  glm::ivec2 viewport{1, 1};  ///< Matters only to the lit view.
  int shader_revision = 0;
  bool operator==(const Scene&) const = default;
};

/// Keeps a picture of the scene, within a budget of time for each frame.
///
/// A change is answered at once by a draft, as fine as the budget allows. Once the scene rests a
/// finer draft follows, then the real thing a tile at a time, and last the other drafts, which fills
/// the caches that make the next drag quick. A scene that cannot be drawn leaves the last good picture in place.
class Preview {
 public:
  explicit Preview(Pipeline& pipeline);

  /// `draft_budget` is for answering a change, and `refine_budget` for a frame without one. Both are seconds.
  void update(const Scene& scene, double draft_budget, double refine_budget);

  bool busy() const { return !tasks_.empty(); }

  /// Whether what is shown is still a draft.
  bool refining() const { return busy() && !finished_; }

  /// Whether even the first draft of a change is still to come, as it is while programs compile.
  bool compiling() const { return urgent_tasks_ > 0 || scene_.shader_revision < 0; }

  const std::string& error() const { return error_; }

  /// The time spent on the last finished picture, in seconds.
  double render_time() const { return render_time_; }

  /// The finest complete maps, or null before there are any.
  BakedMaterial* material() const { return shown_.get(); }

  /// The maps being drawn over those, or null.
  BakedMaterial* material_in_progress() const { return refining_.get(); }

  /// The lit picture, or null. While the fine one is in progress, `fine_rows` of it are done.
  const gl::Texture* lit_draft() const { return lit_draft_; }
  const gl::Texture* lit_fine() const { return lit_fine_ && fine_rows_ > 0 ? &*lit_fine_ : nullptr; }
  int fine_rows() const { return fine_rows_; }

 private:
  using Task = std::function<bool()>;

  void answer_change(bool maps_changed, double budget);
  void plan_refinement(int level_shown, bool maps_changed, int lit_level_shown);
  bool run_until(double deadline);

  int top_level() const;
  int top_lit_level() const;
  std::shared_ptr<BakedMaterial> material_at(int level);
  Task bake(int level, bool show);
  Task light(int level);

  Pipeline& pipeline_;
  bool software_;
  LitPass lit_pass_;
  Scene scene_{.shader_revision = -1};
  std::string error_;
  Pace maps_pace_;
  Pace lit_pace_;

  std::deque<Task> tasks_;
  size_t urgent_tasks_ = 0;  ///< At the front of `tasks_`: those that make the first draft.
  bool maps_complete_ = false;
  bool finished_ = false;
  double changed_at_ = 0;
  double time_spent_ = 0;
  double render_time_ = 0;

  std::map<int, std::shared_ptr<BakedMaterial>> levels_;
  std::shared_ptr<BakedMaterial> shown_;
  std::shared_ptr<BakedMaterial> refining_;
  std::map<int, gl::Texture> lit_drafts_;
  const gl::Texture* lit_draft_ = nullptr;
  std::optional<gl::Texture> lit_fine_;
  int fine_rows_ = 0;
};

}  // namespace cellsmith::editor
