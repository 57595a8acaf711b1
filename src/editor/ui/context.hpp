#pragma once

#include <glm/vec4.hpp>

#include <memory>

#include "editor/ui/fonts.hpp"
#include "editor/ui/input.hpp"

namespace cellsmith::editor::ui {

/// Where each visible control is, as left, top, right and bottom, by a path such as "layer/params/jitter".
using Landmarks = std::map<std::string, glm::vec4>;

/// ImGui's context, with the little that the widgets here remember. There is one at a time.
class Context {
 public:
  explicit Context(GLFWwindow* window);
  ~Context();
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  /// Returns the keys that were pressed. The interface is laid out in the framebuffer's pixels.
  std::vector<Chord> begin_frame(float user_scale);
  void draw();

  /// Whether the pointer has rested long enough for a tooltip.
  bool pointer_rests() const;

  /// Whether that has become so since the last frame.
  bool tooltip_due() const;

  Input input;
  Fonts fonts;
  Landmarks landmarks;
  std::vector<std::shared_ptr<const void>> pictures;  ///< Kept until the frame that shows them has been drawn.
  std::string scope;                                  ///< The start of the next landmark's path.

  ImGuiID typing_id = 0;  ///< The number field that is taking text.
  bool typing_starts = false;
  std::string typed;
  std::map<ImGuiID, std::string> drafts;  ///< What is being typed into text fields.
  double dragged = 0;                     ///< What the active control has been dragged to, before rounding.
  bool drag_started = false;
  ImVec4 picked_color;
  std::string unfolding;  ///< The scope of a card that is to open when it is next drawn.

 private:
  GLFWwindow* window_;
  double moved_at_ = 0;
  bool rested_ = false;
  bool clicked_ = false;  ///< Since the pointer last moved. A tooltip would then cover what the click opened.
};

Context& context();

/// Gives the controls inside it ids and landmarks of their own.
class Scope {
 public:
  explicit Scope(std::string_view name);
  ~Scope();
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;

 private:
  size_t outer_length_;
};

/// Records the last item under a name, so that tests and the benchmark can find it.
void landmark(std::string_view name);

}  // namespace cellsmith::editor::ui
