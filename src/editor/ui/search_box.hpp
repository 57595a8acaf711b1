#pragma once

#include "editor/ui/widgets.hpp"

namespace cellsmith::editor::ui {

/// A search box that keeps the caret while the arrows move a mark among the entries drawn after it, by where those lie.
/// Typing marks the best match, and Enter takes the one that is marked.
class SearchBox {
 public:
  /// Call it in each frame, before the entries.
  void draw_input(const char* hint, float width);

  const std::string& typed() const { return typed_; }

  /// Starts again, as if this had been typed. Call it too when the entries become others.
  void retype(std::string typed);

  struct Use {
    bool marked;
    bool entered;
  };

  /// Makes the last item the next entry. A higher `rank` matches better.
  Use entry(int rank);

  /// Whether there has been none in this frame.
  bool empty() const { return entries_.empty(); }

 private:
  struct Entry {
    glm::vec2 middle;
    int rank;
  };

  void steer();
  size_t nearest(size_t from, float downwards) const;

  std::string typed_;
  std::vector<Entry> entries_;
  std::optional<size_t> marked_;
  bool retyped_ = false;  ///< In the last frame, whose entries are now known.
  bool entered_ = false;
  bool reveal_ = false;
  bool wants_caret_ = false;
};

}  // namespace cellsmith::editor::ui
