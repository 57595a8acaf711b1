#include "editor/ui/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <imgui_impl_opengl3.h>
#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/files.hpp"
#include "editor/ui/theme.hpp"

namespace cellsmith::editor::ui {
namespace {

constexpr size_t largest_font_file = 128 << 20;

/// Past either of these, further characters show as question marks.
constexpr size_t most_characters = 4096;
constexpr size_t most_font_bytes = 256 << 20;

constexpr const char* regular_pattern = "Inter,sans-serif:weight=80";
constexpr const char* bold_pattern = "Inter,sans-serif:weight=180";
constexpr const char* monospaced_pattern = "JetBrains Mono,monospace:weight=80";

/// Latin-1, and the dashes, quotes and ellipsis that the interface uses.
const std::vector<ImWchar> basic_ranges{0x20, 0xFF, 0x2013, 0x2026, 0};

bool is_basic(char32_t character) { return character <= 0xFF || (character >= 0x2013 && character <= 0x2026); }

}  // namespace

void Fonts::require(std::string_view text) {
  while (!text.empty()) {
    unsigned character = 0;
    text.remove_prefix(std::max(1, ImTextCharFromUtf8(&character, text.data(), text.data() + text.size())));
    if (is_basic(character) || seen_.size() >= most_characters || !seen_.insert(character).second) continue;
    const Face face = find_face(regular_pattern, character);
    if (face.file.empty()) continue;
    std::vector<ImWchar>& ranges = extra_ranges_.try_emplace(face, 1, ImWchar{0}).first->second;
    ranges.insert(ranges.begin(), 2, static_cast<ImWchar>(character));
    out_of_date_ = true;
  }
}

bool Fonts::load(const Face& face) {
  // ImGui stops the program on a font that it cannot read, such as one of bitmaps.
  const auto readable = [&](const std::string& file) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    const int offset = stbtt_GetFontOffsetForIndex(bytes, face.index);
    stbtt_fontinfo unused;
    return offset >= 0 && stbtt_InitFont(&unused, bytes, offset) != 0;
  };
  if (const auto known = files_.find(face.file); known != files_.end()) return readable(known->second);
  if (bytes_held_ >= most_font_bytes) return false;
  std::string file = read_file(face.file, largest_font_file);
  if (!readable(file)) return false;
  bytes_held_ += file.size();
  files_[face.file] = std::move(file);
  return true;
}

Fonts::Face Fonts::find_face(const char* wanted, char32_t character) {
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
      FcNameParse(reinterpret_cast<const FcChar8*>(wanted)), FcPatternDestroy);
  FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> matches(
      FcFontSort(nullptr, pattern.get(), FcTrue, nullptr, &result), FcFontSetDestroy);
  for (int i = 0; matches && i < matches->nfont; ++i) {
    FcCharSet* characters = nullptr;
    FcChar8* file = nullptr;
    Face face;
    FcPatternGetCharSet(matches->fonts[i], FC_CHARSET, 0, &characters);
    FcPatternGetString(matches->fonts[i], FC_FILE, 0, &file);
    FcPatternGetInteger(matches->fonts[i], FC_INDEX, 0, &face.index);
    if (file == nullptr || FcCharSetHasChar(characters, character) == FcFalse) continue;
    face.file = reinterpret_cast<const char*>(file);
    // The upper bits pick an instance of a variable font, of which ImGui draws only the default.
    face.index &= 0xFFFF;
    if (load(face)) return face;
  }
  return {};
}

ImFont* Fonts::add_face(const Face& face, float size, const std::vector<ImWchar>& ranges, bool merge) {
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

ImFont* Fonts::add_font(float size, const char* wanted) {
  size = std::round(size * scale_);
  ImFont* font = add_face(find_face(wanted, U'a'), size, basic_ranges, false);
  for (const auto& [face, ranges] : extra_ranges_) add_face(face, size, ranges, true);
  return font;
}

bool Fonts::update(float scale) {
  if (scale == scale_ && !out_of_date_) return false;
  scale_ = scale;
  out_of_date_ = false;
  ImGui::GetIO().Fonts->Clear();
  add_font(base_font_size, regular_pattern);
  bold_ = add_font(base_font_size, bold_pattern);
  small_ = add_font(base_font_size - 2, regular_pattern);
  monospaced_ = add_font(base_font_size + 1, monospaced_pattern);
#if IMGUI_VERSION_NUM < 19200
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
  return true;
}

}  // namespace cellsmith::editor::ui
