#include "support/random_documents.hpp"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "base/fail.hpp"
#include "cellsmith/document/fields.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/domains.hpp"
#include "document/export_json.hpp"
#include "document/free_points.hpp"
#include "document/groups.hpp"
#include "document/linking.hpp"
#include "document/reads.hpp"
#include "export/series.hpp"
#include "support/chance.hpp"
#include "support/frozen.hpp"
#include "support/random_edits.hpp"
#include "support/rendering.hpp"

namespace cellsmith {

/// RapidCheck finds this by its name.
void showValue(const Document& document, std::ostream& stream) { stream << to_json(document, test::catalog()); }

}  // namespace cellsmith

namespace cellsmith::test {
namespace {

constexpr const char* built_in_image = "builtin:emblem.png";

class Maker {
 public:
  explicit Maker(const Trials& trials) : trials_(trials) {}

  Document document() {
    auto result = filled<Document>();
    result.material = filled<Material>();
    if (trials_.domain == Domain::volume) result.size.x = 1 + result.size.x % limits::volume_side;
    // Nearly square, so that one count of cells stays within the limit going down.
    result.size.y = std::max(1, result.size.x - below(3));
    if (trials_.domain == Domain::volume) result.slices = below(2) * result.size.y;
    whole_cells_ = result.tile;
    add_layers(result, 1 + below(trials_.most_layers), 0);
    if (!trials_.for_rendering && below(3) == 0) result.exported = export_setup();
    tangle(result, !trials_.for_shader);
    add_controls(result);
    return result;
  }

 private:
  void add_layers(Document& document, int count, int depth) {
    while (count > 0) {
      const int held = trials_.most_layers > 1 && depth < limits::group_depth && below(4) == 0 ? 1 + below(count) : 0;
      Layer made = held > 0 ? group() : layer();
      made.depth = depth;
      add_layers(document, held, depth + 1);
      document.layers.push_back(std::move(made));
      count -= std::max(held, 1);
    }
  }

  Layer group() {
    Layer result = new_group("group", filled<Group>());
    result.visible = below(8) > 0;
    result.opacity = within({0, 1});
    result.mask = mask();
    return result;
  }

  ExportSetup export_setup() const {
    auto result = filled<ExportSetup>();
    result.folder = below(2) == 0 ? "" : frozen("out").string();
    for (int images = below(3); images > 0; --images) {
      const std::array<Channel, 4> channels{{{.map = Map::normal, .component = below(3), .inverted = below(2) == 0},
                                             {.inverted = below(2) == 0},
                                             {.layer = "a, b/c", .mask = below(2) == 0},
                                             {.component = below(4), .layer = "d.r", .raw = true}}};
      result.images.push_back(below(2) == 0 ? ExportImage{.map = one_of(all_maps)}
                                            : ExportImage{.channels{channels.begin(), channels.end()}});
    }
    return result;
  }

  /// Like a mask, it names only a layer below.
  std::string link() const { return names_.empty() || below(4) > 0 ? "" : one_of(names_); }

  Value value(const Parameter& parameter) const {
    const Interval range =
        trials_.for_rendering && !trials_.extreme ? parameter.slider.value_or(parameter.range) : parameter.range;
    const Value& type = parameter.initial;
    if (parameter.key == "domain") return name_of(trials_.domain);
    if (!belongs(parameter, trials_.domain)) return type;
    if (parameter.form == Form::layer) return trials_.for_shader ? "" : link();
    if (parameter.form == Form::image) return std::string(trials_.for_shader || below(2) == 0 ? "" : built_in_image);
    if (!parameter.choices.empty()) return one_of(parameter.choices).name;
    if (std::holds_alternative<bool>(type)) return below(4) > 0;
    // Work that has no effect at a default is left out, which is a path of its own.
    if (!std::holds_alternative<std::string>(type) && below(4) == 0) return type;
    return value_like(type, range);
  }

  Value value_like(const Value& type, Interval range) const {
    // Over hundreds of cells a float's rounding, magnified by steep tones, can pass for a seam.
    const Interval counts = trials_.for_rendering ? Interval{1, 24} : range;
    const auto cells = [&] { return whole_cells_ ? std::ceil(within(counts)) : within(counts); };
    if (std::holds_alternative<int>(type)) return static_cast<int>(within(range));
    if (std::holds_alternative<double>(type)) return within(range);
    if (std::holds_alternative<glm::ivec2>(type)) return glm::ivec2(glm::dvec2{within(range), within(range)});
    if (std::holds_alternative<glm::dvec2>(type)) return glm::dvec2{within(range), within(range)};
    if (std::holds_alternative<CellCount>(type) && trials_.domain == Domain::volume && below(3) == 0)
      return CellCount{cells(), cells(), cells()};
    if (std::holds_alternative<CellCount>(type))
      return below(2) == 0 ? CellCount{cells()} : CellCount{cells(), cells()};
    if (std::holds_alternative<Curve>(type))
      return Curve{{{0, within(range)}, {within({0.1, 0.9}), within(range)}, {1, within(range)}}};
    return one_of(std::array<std::string, 5>{"", "plain", "é 石 🪨", "a \"b\" \\ // c", "line\nbreak\t\x01"});
  }

  template <class Owner>
  Owner filled() const {
    Owner owner;
    for (const Field<Owner>& field : fields<Owner>()) field.set(owner, value(field.parameter));
    return owner;
  }

  Settings settings(const Operator& described) const {
    Settings result;
    for (const Parameter& parameter : described.parameters) result[parameter.key] = value(parameter);
    return result;
  }

  Noise noise() const {
    auto result = filled<Noise>();
    std::vector<Operator> sources = catalog().sources;
    for (const char* file : {"framed.glsl", "balls.glsl"})
      sources.push_back(catalog().source((frozen("format-2/user") / file).string()));
    sources.push_back(catalog().source(built_in_image));
    std::erase_if(sources, [&](const Operator& source) {
      return !source_belongs(source, trials_.domain) || ((source.free_points || source.image) && trials_.for_shader);
    });
    const Operator source = trials_.source.empty() ? one_of(sources) : catalog().source(trials_.source);
    result.source = source.name;
    result.params = settings(source);
    if (source.below && allowed(read_below(result.params)) == Read::value) result.params["map"] = "height";
    if (below(3) == 0) result.fractal = filled<Fractal>();
    if (source.free_points) edit_points(result);
    return result;
  }

  /// It also brings their number within its limit.
  static void edit_points(Noise& noise) {
    noise.cells.across = std::min(noise.cells.across, 24.0);
    if (noise.cells.down) noise.cells.down = std::min(*noise.cells.down, 24.0);
    noise.params["split"] = 2 + below(8);
    for (int edits = below(4); edits > 0; --edits) {
      noise.points.placed[below(2) * first_added_number + below(8)] = glm::dvec2{within({0, 1}), within({0, 1})};
      noise.points.removed.insert(below(8));
    }
  }

  Tone tone() const {
    Tone steps(below(3));
    for (ToneStep& step : steps) {
      const Operator type = one_of(catalog().tones);
      step = {type.name, settings(type)};
    }
    return steps;
  }

  std::vector<Filter> filters() const {
    std::vector<Filter> steps;
    for (int i = trials_.for_shader || !filters_belong(trials_.domain) ? 0 : below(6) - 3; i > 0; --i) {
      const Operator type = one_of(catalog().filters);
      // A simulation takes as long in a small picture as in a large one.
      if (!type.needs.fixed || !trials_.for_rendering) steps.push_back({type.name, settings(type)});
    }
    return steps;
  }

  /// In a shader each surface read multiplies the work of those under it.
  Read allowed(Read read) const {
    if (!belongs(read, trials_.domain)) return Read::value;
    return trials_.for_shader && surveys(read) && (read == Read::occlusion || ++surveys_ > 2) ? Read::value : read;
  }

  /// It reads only the layers below, so no circle can form.
  std::optional<Mask> mask() const {
    if (names_.empty() || below(3) > 0) return std::nullopt;
    auto result = filled<Mask>();
    result.layer = one_of(names_);
    result.read = allowed(result.read);
    return result;
  }

  Gradient gradient() const {
    const auto byte = [] { return static_cast<std::uint8_t>(below(256)); };
    auto result = filled<Gradient>();
    result.stops.resize(1 + below(4));
    for (Stop& stop : result.stops) stop = {within({0, 1}), {byte(), byte(), byte()}};
    std::ranges::sort(result.stops, {}, &Stop::position);
    return result;
  }

  Write write() const {
    auto result = filled<Write>();
    result.read = allowed(result.read);
    if (result.read == Read::rgb && !is_color(result.map)) result.read = Read::value;
    if (!is_color(result.read) && is_color(result.map) && below(4) > 0) result.gradient = gradient();
    result.tone = tone();
    result.mask = mask();
    return result;
  }

  Layer layer() {
    auto result = filled<Layer>();
    result.name += std::to_string(names_.size());
    result.noise = noise();
    result.shift_by = !names_.empty() && below(4) == 0 ? names_.front() : "";
    if (trials_.domain == Domain::plane) {
      result.inside = link();
      result.at = result.inside.empty() ? link() : "";
    }
    if (below(2) == 0) result.mapping = Mapping::plain;
    if (trials_.for_rendering) result.visible = below(8) > 0;
    result.filters = filters();
    if (below(3) == 0) result.warp.emplace(filled<Warp>()).noise = noise();
    if (below(2) == 0) result.motion = filled<Motion>();
    result.tone = tone();
    result.mask = mask();
    result.writes.resize(1 + below(3));
    for (Write& each : result.writes) each = write();
    names_.push_back(result.name);
    return result;
  }

  Trials trials_;
  mutable int surveys_ = 0;
  bool whole_cells_ = false;
  std::vector<std::string> names_;
};

rc::Gen<Document> documents_for(const Trials& trials, std::optional<Feature> wanted) {
  return rc::gen::exec([=] {
    for (int attempt = 0; attempt < 2000; ++attempt) {
      Document document = Maker(trials).document();
      if (!wanted || shows(document, *wanted)) return document;
    }
    fail("no document shows feature {}", static_cast<int>(wanted.value_or(Feature())));
  });
}

rc::detail::TestResult try_seed(int seed, const Trials& trials, const std::function<void(const Document&)>& property) {
  std::vector<Feature> unseen = trials.features;
  int passed = 0;
  const auto trial = [&] {
    if (unseen.empty() && passed >= trials.count && !trials.features.empty()) return;
    const Document document = *documents_for(trials, unseen.empty() ? std::nullopt : std::optional(unseen.back()));
    property(document);
    std::erase_if(unseen, [&](Feature feature) { return shows(document, feature); });
    ++passed;
  };
  const rc::detail::TestParams params{.seed = static_cast<std::uint64_t>(seed),
                                      .maxSuccess = std::max(trials.count, static_cast<int>(unseen.size())),
                                      .disableShrinking = trials.for_rendering};
  rc::detail::TestListenerAdapter silence;
  return rc::detail::checkTestable(trial, rc::detail::TestMetadata(), params, silence,
                                   std::unordered_map<std::string, rc::detail::Reproduce>());
}

}  // namespace

testing::AssertionResult holds_for_random_documents(const Trials& trials,
                                                    const std::function<void(const Document&)>& property) {
  const char* seeds = std::getenv("CELLSMITH_SEEDS");
  std::ostringstream report;
  for (const int seed : parse_seeds(seeds == nullptr ? "1" : seeds)) {
    const rc::detail::TestResult result = try_seed(seed, trials, property);
    if (result.is<rc::detail::SuccessResult>()) continue;
    report << "\nWith CELLSMITH_SEEDS=" << seed << ": ";
    rc::detail::printResultMessage(result, report);
  }
  return report.str().empty() ? testing::AssertionSuccess() : testing::AssertionFailure() << report.str();
}

}  // namespace cellsmith::test
