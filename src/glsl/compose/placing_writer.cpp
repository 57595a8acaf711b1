#include "glsl/compose/placing_writer.hpp"

#include <glm/matrix.hpp>

#include <numbers>

namespace cellsmith {

PlacingWriter::PlacingWriter(ShaderBuilder& code, const NoisePass& work)
    : code_(code),
      work_(work),
      placing_(work.placing),
      picture_aspect_(aspect_of(work.picture_size)),
      aspect_(placing_.inside ? 1 : picture_aspect_) {
  code_.include("passes/placing.glsl");
}

std::string PlacingWriter::parameters() const {
  return fmt::format("{}{}", placing_.inside || placing_.at ? ", vec4 frame" : "",
                     work_.shift ? ", float shifter" : "");
}

bool PlacingWriter::scrolls() const {
  return work_.motion && (!code_.takes_shortcuts() || work_.motion->scroll != glm::ivec2(0));
}

/// A pass always does, so that an angle is only a number. No turn leaves every bit of a place as it was.
bool PlacingWriter::turns() const { return !code_.takes_shortcuts() || placing_.turn != glm::dmat2(1); }

bool PlacingWriter::moves() const {
  return !parameters().empty() || placing_.mapping != Mapping::plain || placing_.middle || scrolls() || turns();
}

std::string PlacingWriter::scrolled() {
  return fmt::format("fract({} * loop_phase())", code_.number(glm::dvec2(work_.motion.value_or(Motion()).scroll)));
}

std::string PlacingWriter::turning(const glm::dmat2& matrix) {
  return fmt::format("mat2({})", code_.number(glm::dvec4(matrix[0], matrix[1])));
}

/// How many of the layer's uv squares fit across and down what it is laid on.
glm::dvec2 PlacingWriter::zoom() const {
  const double radius = std::min(aspect_, 1.0) / 2;
  // Halfway out, for a polar layer.
  const glm::dvec2 mapped =
      placing_.mapping == Mapping::polar ? glm::dvec2(1 / std::numbers::pi, aspect_) / radius : glm::dvec2(1);
  return mapped / placing_.thinning;
}

void PlacingWriter::fold() {
  const char* place = placing_.in_tile ? "fract(uv)" : "uv";
  switch (placing_.mapping) {
    case Mapping::plain: return;
    case Mapping::mirror_across: return code_.line("uv = mirrored({}, vec2(1.0, 0.0));", place);
    case Mapping::mirror_down: return code_.line("uv = mirrored({}, vec2(0.0, 1.0));", place);
    case Mapping::mirror_both: return code_.line("uv = mirrored({}, vec2(1.0));", place);
    case Mapping::kaleidoscope: {
      const std::string mirrors = code_.number(placing_.mirrors);
      return code_.line("uv = kaleidoscope({}, {}, {});", place, mirrors, code_.number(aspect_));
    }
    case Mapping::polar:
      code_.line("uv = polar({}, {});", place, code_.number(aspect_));
      if (placing_.in_tile) code_.line("bool in_disc = uv.y < 1.0;");
  }
}

void PlacingWriter::move_to_layer(bool way_back) {
  if (placing_.at) code_.line("uv = frame.xy;");
  if (placing_.inside) {
    code_.line("vec2 box = max(frame.zw, 1e-6);");
    code_.line("vec2 zoom = {} / box.{};", code_.number(zoom() * glm::dvec2(1, picture_aspect_)),
               placing_.stretched ? "xy" : "xx");
    code_.line("uv = 0.5 + 0.5 * frame.xy * box / box.x;");
  }
  fold();
  if (way_back) code_.line("vec2 corner = uv;");
  if (work_.shift) code_.line("uv += cell_shift(shifter);");
  if (scrolls() && placing_.scrolls_first) code_.line("uv -= {};", scrolled());
  if (placing_.middle) {
    code_.line("uv += {};", code_.number(0.5 - *placing_.middle));
    if (!code_.standalone() || work_.periodic)
      code_.line("uv -= {} * floor(uv);", code_.number(work_.periodic ? 1 : 0));
  }
  if (turns()) {
    const std::string matrix = turning(placing_.turn);
    code_.line("uv = {} * uv + {};", matrix, code_.number(0.5 - placing_.turn * glm::dvec2(0.5)));
  }
  if (placing_.stretched) code_.line("uv.y = 0.5 + (uv.y - 0.5) * box.x / box.y;");
  if (scrolls() && !placing_.scrolls_first) code_.line("uv -= {};", scrolled());
  if (way_back) code_.line("corner -= {} * uv;", turning(glm::inverse(placing_.turn)));
}

void PlacingWriter::set_way_back() {
  code_.line("picture_from_layer = {};", turning(glm::inverse(placing_.turn)));
  code_.line("picture_at_layer_corner = corner;");
}

std::string PlacingWriter::shown() const {
  const bool disc = placing_.mapping == Mapping::polar && placing_.in_tile;
  if (placing_.inside || placing_.at) return disc ? "frame.z > 0.0 && in_disc" : "frame.z > 0.0";
  return disc ? "in_disc" : "";
}

std::string PlacingWriter::pixel() {
  if (placing_.inside) return "(pixel_size() * zoom)";
  if (code_.takes_shortcuts() && zoom() == glm::dvec2(1)) return "pixel_size()";
  return fmt::format("(pixel_size() * {})", code_.number(zoom()));
}

std::string PlacingWriter::size() {
  const glm::dvec2 picture(1, picture_aspect_);
  return placing_.inside ? fmt::format("({} / zoom)", code_.number(picture)) : code_.number(picture / zoom());
}

std::optional<std::string> PlacingWriter::span() {
  if (work_.warp || !parameters().empty() || placing_.mapping != Mapping::plain || placing_.middle) return std::nullopt;
  const std::string span = scrolls() ? fmt::format("(picture_span() - {}.xyxy)", scrolled()) : "picture_span()";
  if (!turns()) return span;
  const std::string matrix = turning(placing_.turn);
  return fmt::format("turned_span({}, {}, {})", span, matrix, code_.number(0.5 - placing_.turn * glm::dvec2(0.5)));
}

}  // namespace cellsmith
