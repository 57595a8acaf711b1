#include "editor/dialogs/gallery.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cmath>

#include "base/embedded.hpp"
#include "cellsmith/document/presets.hpp"
#include "editor/ui/picture_card.hpp"

namespace cellsmith::editor {
namespace {

/// scripts/gallery renders these ahead of time, so the gallery opens without compiling every preset.
ui::Picture load_thumbnail(const std::string& preset) {
  const std::string_view file = embedded_file("assets/thumbnails/" + preset + ".jpg");
  if (file.empty()) return nullptr;
  glm::ivec2 size;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()), &size.x,
                            &size.y, nullptr, 4),
      stbi_image_free);
  if (!pixels) return nullptr;
  return std::make_shared<gl::Texture>(size, GL_RGBA8, pixels.get());
}

class Gallery : public Dialog {
 public:
  Gallery(const Catalog& catalog, std::function<void(const std::string&)> chosen)
      : Dialog("Gallery", {1240, 850}), chosen_(std::move(chosen)) {
    for (const std::string& name : preset_names())
      presets_.push_back({name, load_preset(name, catalog), load_thumbnail(name)});
  }

 private:
  struct Preset {
    std::string name;
    Document document;
    ui::Picture thumbnail;
  };

  void draw(DialogStack& /*dialogs*/) override {
    ImGui::BeginChild("presets");
    const float gap = ui::px(10);
    const int columns = std::max(1, static_cast<int>((ui::available().x + gap) / ui::px(164)));
    const float side = std::floor((ui::available().x + gap) / static_cast<float>(columns) - gap);
    for (int i = 0; i < std::ssize(presets_); ++i) {
      const Preset& preset = presets_[i];
      if (i % columns != 0) ImGui::SameLine(0, gap);
      if (ui::picture_card(preset.name, preset.thumbnail, side, preset.document.name)) {
        close([chosen = chosen_, name = preset.name] { chosen(name); });
      }
      ui::tooltip(preset.document.description);
    }
    ImGui::EndChild();
  }

  std::function<void(const std::string&)> chosen_;
  std::vector<Preset> presets_;
};

}  // namespace

std::unique_ptr<Dialog> gallery_dialog(const Catalog& catalog, std::function<void(const std::string&)> chosen) {
  return std::make_unique<Gallery>(catalog, std::move(chosen));
}

}  // namespace cellsmith::editor
