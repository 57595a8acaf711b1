// Photographs each preset with a seed, scale, tint and lighting that its swatch does not have, and counts how often
// a match finds it again. docs/contributing.md describes the options.
#include "match/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <random>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/numbers.hpp"
#include "base/srgb.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/presets.hpp"
#include "cellsmith/export/export.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "document/domains.hpp"
#include "document/variations.hpp"
#include "image/photo.hpp"
#include "image/shrink.hpp"
#include "match/posing.hpp"
#include "match/ranking.hpp"
#include "match/swatches.hpp"
#include "render/job.hpp"
#include "verdict.hpp"

namespace cellsmith::benchmarks {
namespace {

namespace fs = std::filesystem;

constexpr double target_share = 0.9;
constexpr int photo_side = 384;

struct Options {
  double seconds = 60;  ///< With none, the library is only ranked.
  double trials = 1;
  double seed = 1;
  double vary = 0;
  fs::path folder = "build/match";
  std::vector<std::string> subjects;  ///< Presets and photos' files. Empty for every preset.
};

Options parse_options(const std::vector<std::string>& words) {
  Options options;
  const std::map<std::string, double*> numbers{{"--seconds", &options.seconds},
                                               {"--trials", &options.trials},
                                               {"--seed", &options.seed},
                                               {"--vary", &options.vary}};
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string value = i + 1 < words.size() ? words[i + 1] : "";
    const std::optional<double> number = parse_number<double>(value);
    if (words[i] == "--rank-only") {
      options.seconds = 0;
    } else if (words[i] == "--folder" && !value.empty()) {
      options.folder = words[++i];
    } else if (numbers.contains(words[i]) && number && *number >= 0) {
      *numbers.at(words[i++]) = *number;
    } else if (words[i].starts_with('-')) {
      fail("{} is unknown, or lacks its value", words[i]);
    } else {
      options.subjects.push_back(words[i]);
    }
  }
  if (options.subjects.empty()) options.subjects = swatch_names();
  return options;
}

/// Every other one is the colour map alone. The rest are shaded from the normal and occlusion maps, which a match does
/// not use, by a lamp from any side.
Image photograph(Renderer& renderer, Document document, double vary, unsigned seed) {
  std::mt19937 random(seed);
  const auto swing = [&] { return static_cast<float>(random() % 2001) / 1000 - 1; };
  if (vary > 0) document = vary_controls(std::move(document), vary, seed, renderer.catalog());
  document = rescaled(std::move(document), std::exp2(swing()), renderer.catalog());
  document.seed = static_cast<int>(1 + random() % 100000);
  document.samples = 1;
  const glm::vec3 tint = glm::exp2(0.5F * glm::vec3{swing(), swing(), swing()} + 0.5F * swing());
  const glm::vec2 falloff = 0.7F * glm::vec2{swing(), swing()};
  const glm::vec3 lamp = glm::normalize(glm::vec3{swing(), swing(), 1});

  const glm::ivec2 size(photo_side);
  Job job(renderer.pipeline(), document, maps_of(Domain::plane), {.resolution = size, .preview = true});
  job.evaluate({.size = size});
  const auto read = [&](Map map) {
    Image image(size, 3);
    job.read(map, image, {0, 0});
    return image;
  };
  const bool shaded = seed % 2 == 1;
  Image photo = read(Map::color);
  const std::array maps{read(Map::normal), read(shaded ? Map::ao : Map::color), read(Map::emission)};
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const glm::vec2 place = glm::vec2(x, y) / glm::vec2(size) - 0.5F;
      const float lighting = std::exp2(glm::dot(falloff, place) - 0.8F * glm::dot(place, place));
      const glm::vec3 normal = 2.0F * glm::vec3(maps[0].at(x, y, 0), maps[0].at(x, y, 1), maps[0].at(x, y, 2)) - 1.0F;
      const float shade = maps[1].at(x, y) * (0.7F + 0.5F * std::max(glm::dot(normal, lamp), 0.0F));
      for (int channel = 0; channel < 3; ++channel) {
        float& value = photo.values[photo.index(x, y) + channel];
        const float light =
            shaded ? light_of_code(value) * shade + light_of_code(maps[2].at(x, y, channel)) : light_of_code(value);
        value = srgb_encoded(std::min(light * lighting * tint[channel], 1.0F));
      }
    }
  }
  return photo;
}

/// The photo's middle, and then each match.
Image side_by_side(const Image& photo, const std::vector<MatchedMaterial>& best) {
  const glm::ivec2 square(std::min(photo.size.x, photo.size.y));
  std::vector pictures{shrunk(photo, {(photo.size - square) / 2, square}, glm::min(square, finest_side))};
  for (const MatchedMaterial& material : best) pictures.push_back(material.picture);
  Image sheet({finest_side * static_cast<int>(pictures.size()), finest_side}, 3);
  for (int i = 0; i < std::ssize(pictures); ++i) {
    for (int y = 0; y < pictures[i].size.y; ++y) {
      std::copy_n(&pictures[i].values[pictures[i].index(0, y)], 3 * pictures[i].size.x,
                  &sheet.values[sheet.index(i * finest_side, y)]);
    }
  }
  return sheet;
}

class Measurement {
 public:
  explicit Measurement(Options options) : options_(std::move(options)) {
    make_folder(options_.folder);
    if (options_.seconds > 0) return;
    for (const std::string& name : swatch_names()) library_.emplace(name, MeasuredMaterial(load_swatch(name)));
  }

  /// False if the target is missed.
  bool run() {
    for (const std::string& subject : options_.subjects) {
      if (names_image(subject)) {
        find(subject);
      } else {
        for (int trial = 0; trial < options_.trials; ++trial) count(subject, find(photo_of(subject, trial)));
      }
    }
    if (trials_ == 0) return true;
    const bool met = among_three_ >= target_share * trials_;
    fmt::print("{:<7}of {} photos, the preset was first for {} and among the three best for {} (at least {:.0f}%)\n",
               verdict(met), trials_, first_, among_three_, 100 * target_share);
    return met;
  }

 private:
  /// It is drawn only if the folder does not have it from an earlier run.
  fs::path photo_of(const std::string& preset, int trial) {
    const Document document = load_preset(preset, renderer_.catalog());
    const std::string stamp = swatch_stamp(document, renderer_.catalog());
    const int seed = std::stoi(stamp.substr(0, 6), nullptr, 16) + 1000 * static_cast<int>(options_.seed) + trial;
    fs::path path = options_.folder / fmt::format("{}.{}.{}.png", preset, seed, std::lround(100 * options_.vary));
    if (!fs::exists(path)) save_image(photograph(renderer_, document, options_.vary, seed), path);
    return path;
  }

  /// The best presets, in order, each with how close it came.
  using Found = std::vector<std::pair<std::string, double>>;

  Found ranked(const Image& photo) const {
    const MeasuredPhoto measured(photo);
    Found found;
    for (const auto& [name, material] : library_)
      found.emplace_back(name, closeness_at(estimate_fit(measured, material, true).cost()));
    std::ranges::stable_sort(found, std::greater(), &Found::value_type::second);
    found.resize(std::min(found.size(), Match::most_offered));
    return found;
  }

  Found fitted(const Image& photo, const std::string& name) {
    Match match(renderer_, photo, {.seconds = options_.seconds});
    while (!match.step()) {
    }
    save_image(side_by_side(photo, match.best()), options_.folder / (name + ".pair.png"));
    save_document(match.best().front().document, options_.folder / (name + ".cellsmith"), renderer_.catalog());
    Found found;
    for (const MatchedMaterial& material : match.best()) found.emplace_back(material.preset, material.closeness);
    return found;
  }

  Found find(const fs::path& path) {
    const Image photo = load_photo(path, 2048);
    const auto start = std::chrono::steady_clock::now();
    Found found = options_.seconds > 0 ? fitted(photo, path.stem().string()) : ranked(photo);
    fmt::print("{:<34}{:>5.1f} s", path.stem().string(),
               std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    for (const auto& [name, closeness] : found) fmt::print("  {:>3.0f}% {:<18}", 100 * closeness, name);
    fmt::print("\n");
    std::fflush(stdout);
    return found;
  }

  void count(const std::string& preset, const Found& found) {
    ++trials_;
    first_ += found.front().first == preset ? 1 : 0;
    among_three_ += static_cast<int>(std::ranges::count(found, preset, &Found::value_type::first));
  }

  Options options_;
  HeadlessContext context_;
  Renderer renderer_;
  std::map<std::string, MeasuredMaterial> library_;
  int trials_ = 0;
  int first_ = 0;
  int among_three_ = 0;
};

}  // namespace
}  // namespace cellsmith::benchmarks

int main(int argc, char** argv) try {
  using namespace cellsmith::benchmarks;
  return Measurement(parse_options({argv + 1, argv + argc})).run() ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
