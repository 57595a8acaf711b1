#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "editor/ui/imgui.hpp"

namespace cellsmith::editor::ui {

/// The system's interface font, joined by whichever others have the characters that turn up in
/// names. Only those characters are loaded, so Chinese costs no more than French.
class Fonts {
 public:
  /// Asks for every character of a UTF-8 text.
  void require(std::string_view text);

  /// Call between frames. Rebuilds the atlas if the scale or the characters have changed, and says whether it did.
  bool update(float scale);

  bool out_of_date() const { return out_of_date_; }

  ImFont* bold() const { return bold_; }
  ImFont* small() const { return small_; }
  ImFont* monospaced() const { return monospaced_; }

 private:
  struct Face {
    std::string file;
    int index = 0;
    bool operator<(const Face& other) const { return std::tie(file, index) < std::tie(other.file, other.index); }
  };

  /// The best match to a fontconfig pattern that has `character` and that ImGui can read. It may have no file.
  Face find_face(const char* wanted, char32_t character);

  /// Returns whether its file is now held, and can be used.
  bool load(const Face& face);
  ImFont* add_font(float size, const char* wanted);
  ImFont* add_face(const Face& face, float size, const std::vector<ImWchar>& ranges, bool merge);

  float scale_ = 0;
  bool out_of_date_ = false;
  std::set<char32_t> seen_;
  std::map<Face, std::vector<ImWchar>> extra_ranges_;
  std::map<std::string, std::string> files_;
  size_t bytes_held_ = 0;
  ImFont* bold_ = nullptr;
  ImFont* small_ = nullptr;
  ImFont* monospaced_ = nullptr;
};

}  // namespace cellsmith::editor::ui
