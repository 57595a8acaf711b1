#pragma once

#include <glm/vec4.hpp>
#include <gtest/gtest.h>

#include <functional>

#include "support/documents.hpp"
#include "support/process.hpp"
#include "support/waiting.hpp"
#include "support/x_server.hpp"

namespace cellsmith::test {

/// What the editor last wrote to the file that CELLSMITH_REPORT names, or nothing.
std::map<std::string, std::string> read_report(const std::filesystem::path& file);

inline constexpr glm::ivec2 usual_screen{1280, 720};

/// The real editor on an X server of its own, driven by xdotool. Controls are found by their
/// landmarks, and each gesture returns once the editor has come to rest.
class EditorWindow {
 public:
  /// Editors with the same `home` share their settings, as one user's windows do. `own` is for the editor alone.
  EditorWindow(const ScratchFolder& home, std::vector<std::string> arguments, glm::ivec2 screen = usual_screen,
               const Environment& own = {});

  bool shows(const std::string& landmark) const { return report().contains(landmark); }

  /// Left, top, right and bottom. Throws, naming the landmarks that there are, if it is not shown.
  glm::ivec4 box(const std::string& landmark) const;

  /// One of the report's counters: "frames", "compilations" or "compiled by the window".
  int count(const std::string& name) const { return std::stoi(report().at(name)); }

  /// The path of the control that has the keyboard's focus, or nothing.
  std::string focus() const { return report().at("focus"); }

  /// `along` runs from the control's left side, 0, to its right, 1.
  void click(const std::string& landmark, double along = 0.5, int button = 1);
  void drag(const std::string& landmark, glm::ivec2 by, double along = 0.5, int button = 1);
  void press(const std::string& chord);

  /// Types as fast as keys can come, with "\t" for Tab. The second then presses Enter.
  void type(const std::string& text);
  void enter(const std::string& text);

  /// Clicks an input and enters a value.
  void set(const std::string& landmark, const std::string& text);

  void rest();

  /// Takes it off the screen as a window manager does, or puts it back.
  void set_mapped(bool mapped) { xdotool({mapped ? "windowmap" : "windowunmap", window_}); }

  /// Waits for the window that opens after a reset.
  void follow_to_new_window();

  /// Waits for the picture to be that grey.
  bool comes_to_show(double grey) const;

  std::string title() const;

  /// What the screen shows inside a landmark's box.
  Image picture(const std::string& landmark) const;

  /// Runs xdotool on this display, and returns what it prints.
  std::string xdotool(std::vector<std::string> words) const { return server_.xdotool(std::move(words)); }

  /// The id of another window on it, or nothing.
  std::string window_called(const std::string& title) const;

  /// Presses a chord, and waits for the system's dialog of that title. The second then replaces its name and accepts
  /// it.
  std::string open_system_dialog(const std::string& chord, const std::string& title) const;
  void enter_in_system_dialog(const std::string& chord, const std::string& title, const std::string& name) const;

  Process& process() { return *editor_; }

  bool waits_for_rest = true;

 private:
  void take_window();
  std::map<std::string, std::string> report() const { return read_report(files_ / "report"); }
  std::vector<std::string> move_to(const std::string& landmark, double along) const;

  /// Waits until that many more keys and buttons have come up, and then for rest.
  void perform(std::vector<std::string> words, int releases);

  ScratchFolder files_;
  XServer server_;
  Environment environment_;
  std::unique_ptr<Process> editor_;
  std::string window_;
};

/// A user's home folder with one small document in it.
class WindowTest : public testing::Test {
 protected:
  Document saved() const { return load_document(file, catalog()); }

  ScratchFolder home;
  std::string file = home.write("tile.cellsmith", R"({"cellsmith": 1, "size": 128, "layers": [
      {"name": "cells", "source": "cellular", "cells": 6, "writes": [{"map": "height"}, {"map": "color", "gradient": {}}]}]})");
};

}  // namespace cellsmith::test
