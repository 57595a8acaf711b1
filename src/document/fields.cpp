#include "cellsmith/document/fields.hpp"

#include "cellsmith/document/limits.hpp"

namespace cellsmith {
namespace {

/// Takes the default from the struct's own initialiser. An enum's choices are listed in its order.
template <class Owner, class Member>
Field<Owner> field(Member Owner::*member, Parameter parameter) {
  Field<Owner> result;
  if constexpr (std::is_enum_v<Member>) {
    result.get = [=](const Owner& owner) { return parameter.choices.at(static_cast<size_t>(owner.*member)).name; };
    result.set = [=](Owner& owner, const Value& value) {
      owner.*member = static_cast<Member>(parameter.choice_index(value));
    };
  } else {
    result.get = [=](const Owner& owner) { return owner.*member; };
    result.set = [=](Owner& owner, const Value& value) { owner.*member = std::get<Member>(value); };
  }
  parameter.initial = result.get(Owner{});
  result.parameter = std::move(parameter);
  return result;
}

constexpr Interval seeds{0, limits::seed};
constexpr Interval any_level{-1000, 1000};
constexpr Interval unit{0, 1};

std::vector<Choice> reads() {
  return {{"value", "The layer's value, after its range and tone."},
          {"cell", "A random value for each cell."},
          {"facet", "A ramp across each cell in a random direction, for tilted facets."},
          {"center", "The distance to the cell's feature point."},
          {"height", "The height so far."}};
}

std::vector<Choice> reads_of_writes() {
  std::vector<Choice> choices = reads();
  choices.push_back(
      {"rgb", "A random colour for each cell, or the colour that a whole shader draws. Only for colour and emission."});
  choices.push_back({"color", "The colour so far, to make it glow or to retone it. Only for colour and emission."});
  choices.push_back({"alpha", "The alpha that a whole shader draws. It is 1 for other sources."});
  return choices;
}

Parameter variant() {
  return {.key = "variant",
          .help = "Picks another set of random values for the same cells.",
          .range{0, 999},
          .slider{{0, 20}},
          .applies{"read", {"cell", "rgb"}}};
}

Parameter range(std::string help) {
  return {.key = "range", .help = std::move(help), .range = any_level, .slider = unit};
}

}  // namespace

template <>
const std::vector<Field<Document>>& fields() {
  static const std::vector table{
      field(&Document::name, {"name", "What the material is called."}),
      field(&Document::description, {"description", "A note about it."}),
      field(&Document::size, {"size", "Width and height in pixels.", {1, limits::image_side}}),
      field(&Document::samples,
            {"samples",
             "Samples for each pixel. More than 1 smooths hard edges, and takes as many times as long.",
             {1, limits::samples},
             {{1, 16}}}),
      field(&Document::tile,
            {"tile", "Makes the picture seamless. Without it the plane is endless, and cell counts may be fractions."}),
      field(&Document::seed, {"seed", "Rerolls every layer.", seeds}),
      field(&Document::loop,
            {"loop", "Seconds after which all motion is back at its start.", {0.01, 3600}, {{0.5, 20}}}),
      field(&Document::hash, {.key = "hash",
                              .help = "Where the randomness comes from. Each gives another pattern.",
                              .choices{{"integer", "The fastest, and the same on every GPU."},
                                       {"float", "No sine and no integer operations, so it runs on WebGL 1."},
                                       {"sine", "The classic. Its pattern differs from one GPU to another."}}})};
  return table;
}

template <>
const std::vector<Field<Material>>& fields() {
  static const std::vector table{
      field(&Material::depth, {"depth",
                               "The relief from height 0 to height 1, as a share of the picture's width. It sets the "
                               "strength of the normal map.",
                               unit,
                               {{0, 0.2}}}),
      field(&Material::occlusion,
            {"occlusion", "How dark the hollows are in the ambient occlusion map.", {0, 8}, {{0, 4}}}),
      field(&Material::occlusion_radius, {"occlusion_radius",
                                          "How far away high ground still shades, as a share of the picture's width.",
                                          {0.005, 0.25}}),
      field(&Material::glow, {"glow", "How brightly the emission map shines in the lit view.", {0, 100}, {{0, 8}}})};
  return table;
}

template <>
const std::vector<Field<Layer>>& fields() {
  static const std::vector table{
      field(&Layer::name, {"name", "What the layer is called, and how masks refer to it."}),
      field(&Layer::visible, {"visible", "A hidden layer writes nothing, but still serves as a mask."}),
      field(&Layer::offset,
            {"offset", "The place, in cells, at the picture's top left corner.", {-1e9, 1e9}, {{-8, 8}}}),
      field(&Layer::shift_by, {"shift_by",
                               "A layer in each of whose cells this one is shifted at random, so that grain and veins "
                               "stop at the borders of stones or boards."}),
      field(&Layer::range,
            range("The raw values that become 0 and 1. Those beyond are clamped, and a reversed range inverts."))};
  return table;
}

template <>
const std::vector<Field<Noise>>& fields() {
  static const std::vector table{
      field(&Noise::cells, {"cells",
                            "Cells across and down. One number gives as many down as keeps them in proportion.",
                            {limits::fewest_cells, limits::cells},
                            {{1, 512}}}),
      field(&Noise::seed, {"seed", "Picks another pattern.", seeds})};
  return table;
}

template <>
const std::vector<Field<Fractal>>& fields() {
  static const std::vector table{
      field(&Fractal::kind, {.key = "kind",
                             .help = "How each octave is shaped before the sum.",
                             .choices{{"fbm", "As it is: clouds and rough ground."},
                                      {"ridged", "Folded into sharp crests: mountains and veins."},
                                      {"billow", "Folded into sharp valleys: puffs and lumps."}}}),
      field(&Fractal::octaves, {"octaves",
                                "How many ever finer copies are summed. Those finer than a pixel fade out.",
                                {1, limits::octaves}}),
      field(&Fractal::lacunarity, {"lacunarity", "How much finer each octave is than the last.", {1, 8}, {{1, 4}}}),
      field(&Fractal::gain, {"gain", "How much each octave counts against the last. More is rougher.", unit})};
  return table;
}

template <>
const std::vector<Field<Warp>>& fields() {
  static const std::vector table{
      field(&Warp::amount, {"amount",
                            "How far the layer is pushed, in its own cells, where the warp's noise is 0 or 1.",
                            {0, 1000},
                            {{0, 2}}}),
      field(&Warp::passes, {"passes", "A second pass warps by the warped field, which curls it.", {1, 2}})};
  return table;
}

template <>
const std::vector<Field<Motion>>& fields() {
  static const std::vector table{
      field(&Motion::amount, {"amount", "How far points orbit, gradients turn, values swell and waves travel.", unit}),
      field(&Motion::warp, {"warp", "The same, for the warp's noise.", unit}),
      field(&Motion::speed, {"speed", "How many times those motions come round in one loop.", {1, 256}, {{1, 16}}}),
      field(&Motion::scroll, {"scroll",
                              "Whole tiles travelled right and down in one loop. A layer that scrolls always tiles.",
                              {-64, 64},
                              {{-4, 4}}})};
  return table;
}

template <>
const std::vector<Field<Mask>>& fields() {
  static const std::vector table{
      field(&Mask::layer, {.key = "layer",
                           .help = "The layer that is read. Its own mask applies too.",
                           .applies{"read", {"value", "cell", "facet", "center"}}}),
      field(&Mask::read, {.key = "read", .help = "What decides where the mask is open.", .choices = reads()}),
      field(&Mask::variant, variant()),
      field(&Mask::range, range("The values at which the mask is shut and fully open. Reverse them to invert it."))};
  return table;
}

template <>
const std::vector<Field<Write>>& fields() {
  static const std::vector table{
      field(&Write::map, {.key = "map",
                          .help = "The map that is written.",
                          .choices{{"height", "Starts at 0. The normal and occlusion maps come from it."},
                                   {"color", "Starts as middle grey."},
                                   {"roughness", "Starts at 0.5. 0 is a mirror."},
                                   {"metallic", "Starts at 0."},
                                   {"emission", "Starts black."},
                                   {"opacity", "Starts at 1."}}}),
      field(&Write::read, {.key = "read", .help = "What is read.", .choices = reads_of_writes()}),
      field(&Write::variant, variant()),
      field(&Write::range, range("The values read that become 0 and 1. Reverse them to invert.")),
      field(&Write::levels, {"levels", "What 0 and 1 are written as, or look up in the gradient.", {-10, 10}, unit}),
      field(&Write::blend, {.key = "blend",
                            .help = "How it meets what is there. The result is clamped to 0..1.",
                            .choices{{"normal", "Replaces it."},
                                     {"add", "Adds to it. With a negative level it also takes away."},
                                     {"subtract", "Takes away from it."},
                                     {"multiply", "Darkens it; white changes nothing."},
                                     {"screen", "Lightens it; black changes nothing."},
                                     {"overlay", "Darkens and lightens it; middle grey changes nothing."},
                                     {"min", "Keeps the lower."},
                                     {"max", "Keeps the higher."},
                                     {"difference", "The distance between the two."}}}),
      field(&Write::opacity, {"opacity", "How much of the blend shows.", unit})};
  return table;
}

template <>
const std::vector<Field<Gradient>>& fields() {
  static const std::vector table{
      field(&Gradient::space,
            {.key = "space",
             .help = "Where colours are mixed.",
             .choices{{"oklab", "In even steps to the eye."}, {"linear", "As light mixes, with brighter middles."}}}),
      field(&Gradient::interpolation, {.key = "interpolation",
                                       .help = "How one stop passes into the next.",
                                       .choices{{"linear", "At an even pace."},
                                                {"smooth", "Easing in and out."},
                                                {"stepped", "Not at all: each colour holds until the next stop."}}})};
  return table;
}

}  // namespace cellsmith
