#include "editor/ui/fonts.hpp"

#include <imgui_impl_opengl3.h>
#include <stb_truetype.h>

#include <algorithm>
#include <cmath>

#include "base/disk.hpp"
#include "base/files.hpp"
#include "base/folders.hpp"
#include "editor/ui/theme.hpp"

namespace cellsmith::editor::ui {
namespace {

constexpr size_t largest_font_file = 128 << 20;

/// Past either of these, further characters show as question marks.
constexpr size_t most_characters = 4096;
constexpr size_t most_font_bytes = 256 << 20;

/// Where a package that runs from any folder has it.
std::filesystem::path packaged_font(Typeface typeface) {
  const std::filesystem::path folder = executable_folder() / "fonts";
  if (typeface == Typeface::monospaced) return folder / "JetBrainsMono-Regular.ttf";
  return folder / (typeface == Typeface::bold ? "Inter-SemiBold.otf" : "Inter-Regular.otf");
}

/// Latin-1, and the dashes, quotes and ellipsis that the interface uses.
const std::vector<ImWchar> basic_ranges{0x20, 0xFF, 0x2013, 0x2026, 0};

bool is_basic(char32_t character) { return character <= 0xFF || (character >= 0x2013 && character <= 0x2026); }

}  // namespace

void Fonts::require(std::string_view text) {
  while (!text.empty()) {
    unsigned character = 0;
    text.remove_prefix(std::max(1, ImTextCharFromUtf8(&character, text.data(), text.data() + text.size())));
    if (is_basic(character) || seen_.size() >= most_characters || !seen_.insert(character).second) continue;
    const FontFace face = find_face(Typeface::regular, character);
    if (face.file.empty()) continue;
    std::vector<ImWchar>& ranges = extra_ranges_.try_emplace(face, 1, ImWchar{0}).first->second;
    ranges.insert(ranges.begin(), 2, static_cast<ImWchar>(character));
    out_of_date_ = true;
  }
}

bool Fonts::load(const FontFace& face, char32_t character) {
  // ImGui stops the program on a font that it cannot read, such as one of bitmaps.
  const auto readable = [&](const std::string& file) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    const int offset = stbtt_GetFontOffsetForIndex(bytes, face.index);
    stbtt_fontinfo font;
    return offset >= 0 && stbtt_InitFont(&font, bytes, offset) != 0 &&
           stbtt_FindGlyphIndex(&font, static_cast<int>(character)) != 0;
  };
  if (const auto known = files_.find(face.file); known != files_.end()) return readable(known->second);
  if (bytes_held_ >= most_font_bytes || !is_file(face.file) || file_facts(face.file).size > largest_font_file)
    return false;
  std::string file = read_file(face.file, largest_font_file);
  if (!readable(file)) return false;
  bytes_held_ += file.size();
  files_[face.file] = std::move(file);
  return true;
}

FontFace Fonts::find_face(Typeface typeface, char32_t character) {
  const auto usable = [&](const FontFace& face) { return load(face, character); };
  if (FontFace own{packaged_font(typeface).string()}; usable(own)) return own;
  return find_system_font(typeface, character, usable).value_or(FontFace());
}

ImFont* Fonts::add_face(const FontFace& face, float size, const std::vector<ImWchar>& ranges, bool merge) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.FontNo = face.index;
  config.MergeMode = merge;
  config.SizePixels = size;
  config.RasterizerMultiply = 1.15F;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  if (face.file.empty()) return atlas.AddFontDefault(&config);
  std::string& bytes = files_[face.file];
  return atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), size, &config, ranges.data());
}

ImFont* Fonts::add_font(float size, Typeface typeface) {
  size = std::round(size * scale_);
  ImFont* font = add_face(find_face(typeface, U'a'), size, basic_ranges, false);
  for (const auto& [face, ranges] : extra_ranges_) add_face(face, size, ranges, true);
  return font;
}

bool Fonts::update(float scale) {
  if (scale == scale_ && !out_of_date_) return false;
  scale_ = scale;
  out_of_date_ = false;
  ImGui::GetIO().Fonts->Clear();
  add_font(base_font_size, Typeface::regular);
  bold_ = add_font(base_font_size, Typeface::bold);
  small_ = add_font(base_font_size - 2, Typeface::regular);
  monospaced_ = add_font(base_font_size + 1, Typeface::monospaced);
#if IMGUI_VERSION_NUM < 19200
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
  return true;
}

}  // namespace cellsmith::editor::ui
