#include "support/x_server.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "support/waiting.hpp"

namespace cellsmith::test {

XServer::XServer(glm::ivec2 screen)
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", files_.path(), "-screen", "0",
               fmt::format("{}x{}x24", screen.x, screen.y)}) {
  if (!eventually([&] { return server_.output().ends_with('\n'); }))
    throw std::runtime_error("Xvfb: " + server_.errors());
  display_ = fmt::format(":{}", std::stoi(server_.output()));
}

std::string XServer::xdotool(std::vector<std::string> words) const {
  words.insert(words.begin(), "xdotool");
  const Outcome outcome = run(std::move(words), {{"DISPLAY", display_}, {"LC_ALL", "C.UTF-8"}});
  if (outcome.status != 0) throw std::runtime_error("xdotool: " + outcome.errors);
  return outcome.output;
}

/// Xvfb keeps its screen as an XWD file: a big-endian header, a colour table, then BGRX pixels.
Image XServer::picture(Rect area) const {
  const std::string dump = contents_of(files_ / "Xvfb_screen0");
  const auto byte = [&](size_t at) { return static_cast<unsigned char>(dump.at(at)); };
  const auto header = [&](size_t word) {
    return size_t{byte(4 * word + 1)} << 16 | size_t{byte(4 * word + 2)} << 8 | byte(4 * word + 3);
  };
  const size_t first_pixel = header(0) + 12 * header(19);
  Image image(area.size, 3);
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 0; x < image.size.x; ++x) {
      const size_t pixel = first_pixel + (area.origin.y + y) * header(12) + 4 * static_cast<size_t>(area.origin.x + x);
      for (int channel = 0; channel < 3; ++channel)
        image.values[image.index(x, y) + channel] = static_cast<float>(byte(pixel + 2 - channel)) / 255;
    }
  }
  return image;
}

}  // namespace cellsmith::test
