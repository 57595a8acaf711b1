#include "editor/ui/context.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/clock.hpp"
#include "editor/model/window_sizing.hpp"
#include "editor/ui/theme.hpp"

namespace cellsmith::editor::ui {
namespace {

constexpr double tooltip_delay = 0.55;

}  // namespace

Context::Context(GLFWwindow* window) : events(window), window_(window) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.UserData = this;
  io.IniFilename = nullptr;
  // A blinking caret would keep the window drawing.
  io.ConfigInputTextCursorBlink = false;
#if IMGUI_VERSION_NUM >= 18700
  // EventQueue does this itself, for every version.
  io.ConfigInputTrickleEventQueue = false;
#endif
#if IMGUI_VERSION_NUM >= 19120
  io.ConfigDebugHighlightIdConflicts = false;
#endif
  measure_window();
  ImGui_ImplGlfw_InitForOpenGL(window, false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Context::~Context() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

/// If so it waits a frame, in which the input is ended, so that what was typed goes to the layer that it was typed for.
bool Context::leaves_text_input(const EventQueue::Event& event) {
  if (!event.down || !has_caret()) return false;
  if (event.kind == EventQueue::Event::Kind::button) return GImGui->HoveredId != GImGui->ActiveId;
  const Chord chord{event.code, event.modifiers};
  // A shortcut leaves the caret in the code, but a menu needs the arrows.
  const bool opens_menu = chord.key == GLFW_KEY_F10 || chord.menu_letter() != 0;
  return focus.takes_from_typing(chord) || (events.typing_code() ? opens_menu : chord.passes_text_inputs());
}

/// On Windows a minimised window has no size, and keeps the layout that it had.
void Context::measure_window() {
  glm::ivec2 pixels(0);
  glm::ivec2 coordinates(0);
  glfwGetFramebufferSize(window_, &pixels.x, &pixels.y);
  glfwGetWindowSize(window_, &coordinates.x, &coordinates.y);
  if (std::min({pixels.x, pixels.y, coordinates.x, coordinates.y}) <= 0) return;
  pixels_ = pixels;
  pixels_per_coordinate_ = glm::vec2(pixels) / glm::vec2(coordinates);
  glfwGetWindowContentScale(window_, &content_scale_, nullptr);
}

void Context::begin_frame(float user_scale) {
  measure_window();
  const float scale = interface_scale(pixels_, content_scale_, user_scale);
  if (fonts.update(scale)) apply_theme(scale);

  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  const bool had_events = events.pending();
  const bool ends_typing =
      events.put_off_next([this](const EventQueue::Event& event) { return leaves_text_input(event); });
  chords =
      events.feed_imgui(pixels_per_coordinate_, [this](const EventQueue::Event& event) { return focus.route(event); });
  if (!std::exchange(typing.drawn, false)) typing = {};
  io.DisplaySize = glm::vec2(pixels_);
  io.DisplayFramebufferScale = {1, 1};
  if (had_events) moved_at_ = now();
  rested_ = now() >= moved_at_ + tooltip_delay;
  landmarks.clear();
  pictures.clear();
  ImGui::NewFrame();
  clicked_ = ImGui::IsAnyMouseDown() || events.holds_key() || (clicked_ && mouse_delta() == glm::vec2(0));
  if (ends_typing) ImGui::ClearActiveID();
  // ImGui fades in the veil behind a dialog, which would take frames that nothing else needs.
  GImGui->DimBgRatio = std::ceil(GImGui->DimBgRatio);
}

void Context::draw() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

bool Context::pointer_rests() const { return rested_ && !clicked_; }

bool Context::tooltip_due() const { return !rested_ && now() >= moved_at_ + tooltip_delay; }

Context& context() { return *static_cast<Context*>(ImGui::GetIO().UserData); }

Scope::Scope(std::string_view name) : outer_length_(context().scope.size()) {
  context().scope.append(name).append("/");
  ImGui::PushID(name.data(), name.data() + name.size());
}

Scope::~Scope() {
  ImGui::PopID();
  context().scope.resize(outer_length_);
}

void focus_next_input() {
  ImGui::SetKeyboardFocusHere();
  context().events.wait_for_caret();
}

void landmark(std::string_view name) { landmark(name, item_min(), item_max()); }

void landmark(std::string_view name, glm::vec2 low, glm::vec2 high) {
  if (!ImGui::GetCurrentWindow()->ClipRect.Contains((low + high) / 2.0F) || ImGui::GetCurrentWindow()->Hidden) return;
  context().landmarks[context().scope + std::string(name)] = {low, high};
}

}  // namespace cellsmith::editor::ui
