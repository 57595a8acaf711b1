// Whatever a document can say needs a frozen document that says it, or its meaning could change unseen. And the random
// documents must be able to say it.
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <set>

#include "cellsmith/document/fields.hpp"
#include "document/export_json.hpp"
#include "document/noises.hpp"
#include "support/documents.hpp"
#include "support/frozen.hpp"
#include "support/random_documents.hpp"

namespace cellsmith::test {
namespace {

/// Of what documents can say: "blur" for a filter, "blur.radius" for a setting that is not at its default and has an
/// effect, and "warp.mode=along" for each choice.
class Coverage {
 public:
  Coverage() {
    want_all_of(catalog().sources, "source ");
    want_all_of(catalog().filters, "filter ");
    want_all_of(catalog().tones, "tone ");
  }

  void add(const Document& document) {
    add_fields("document", document);
    add_fields("material", document.material);
    for (const Layer& layer : document.layers) add_layer(layer);
    if (document.exported) add_fields("export", *document.exported);
  }

  std::vector<std::string> missing() const {
    std::vector<std::string> names;
    std::ranges::set_difference(wanted_, used_, std::back_inserter(names));
    return names;
  }

  bool wants(const std::string& name) const { return wanted_.contains(name); }

 private:
  void want_all_of(const std::vector<Operator>& operators, const std::string& kind) {
    for (const Operator& described : operators) want(kind + described.name, described.parameters);
  }

  void want(const std::string& owner, const std::vector<Parameter>& parameters) {
    wanted_.insert(owner);
    for (const Parameter& parameter : parameters) {
      wanted_.insert(fmt::format("{}.{}", owner, parameter.key));
      // How a picture is exported does not change it.
      if (owner == "export") continue;
      for (const Choice& choice : parameter.choices)
        wanted_.insert(fmt::format("{}.{}={}", owner, parameter.key, choice.name));
    }
  }

  void use(const std::string& owner, const std::vector<Parameter>& parameters, const Settings& settings) {
    want(owner, parameters);
    used_.insert(owner);
    for (const Parameter& parameter : parameters) {
      if (!parameter.applies.holds(settings)) continue;
      const Value& value = parameter.value_in(settings);
      if (value != parameter.initial) used_.insert(fmt::format("{}.{}", owner, parameter.key));
      if (!parameter.choices.empty())
        used_.insert(fmt::format("{}.{}={}", owner, parameter.key, std::get<std::string>(value)));
    }
  }

  void use(const std::string& owner, const Operator& described, const Settings& settings) {
    use(owner, described.parameters, described.complete(settings));
  }

  template <class Owner>
  void add_fields(const std::string& name, const Owner& owner) {
    std::vector<Parameter> parameters;
    for (const Field<Owner>& field : fields<Owner>()) parameters.push_back(field.parameter);
    use(name, parameters, settings_of(owner));
  }

  template <class Owner>
  void add_fields(const std::string& name, const std::optional<Owner>& owner) {
    wanted_.insert(name);
    if (owner) add_fields(name, *owner);
  }

  void add_tone(const Tone& tone) {
    for (const ToneStep& step : tone) use("tone " + step.type, catalog().tone(step.type), step.params);
  }

  void add_layer(const Layer& layer) {
    add_fields("layer", layer);
    add_fields("group", layer.group);
    add_fields("mask", layer.mask);
    if (layer.group) return;
    add_fields("warp", layer.warp);
    add_fields("motion", layer.motion);
    for (const Noise* noise : noises_of(layer)) {
      add_fields("noise", *noise);
      add_fields("fractal", noise->fractal);
      const Operator& source = catalog().source(noise->source);
      if (source.image || is_built_in(noise->source))
        use(source.image ? "image" : "source " + source.name, source, noise->params);
    }
    for (const Filter& filter : layer.filters)
      use("filter " + filter.type, catalog().filter(filter.type), filter.params);
    add_tone(layer.tone);
    for (const Write& write : layer.writes) {
      add_fields("write", write);
      add_fields("gradient", write.gradient);
      add_fields("mask", write.mask);
      add_tone(write.tone);
    }
  }

  std::set<std::string> wanted_;
  std::set<std::string> used_{"document.hash=sine"};  ///< That hash has another pattern on each GPU.
};

TEST(FrozenDocuments, UseEverySourceFilterToneStepKeyAndChoice) {
  Coverage coverage;
  for (const std::filesystem::path& file : frozen_files()) {
    const Document document = load_document(file, catalog());
    EXPECT_TRUE(document.exported || !frozen_document_of(file).pictures.empty()) << file << " has no picture";
    coverage.add(document);
  }
  for (const char* name : {"image.fit=cover", "filter blur.radius", "group.meet=height", "export.frames"})
    EXPECT_TRUE(coverage.wants(name)) << name;
  EXPECT_EQ(fmt::to_string(fmt::join(coverage.missing(), "\n")), "") << "docs/architecture.md says how to add one";
}

TEST(RandomDocuments, ReachEverySourceFilterToneStepKeyAndChoice) {
  Coverage coverage;
  for (const auto& [domain, count] : {std::pair{Domain::plane, 400}, {Domain::volume, 40}, {Domain::sphere, 20}}) {
    EXPECT_TRUE(holds_for_random_documents({.count = count, .most_layers = 4, .domain = domain},
                                           [&](const Document& document) { coverage.add(document); }));
  }
  EXPECT_EQ(fmt::to_string(fmt::join(coverage.missing(), "\n")), "");
}

}  // namespace
}  // namespace cellsmith::test
