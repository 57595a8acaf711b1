#include "glsl/import/feeds.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/import/conventions.hpp"

namespace cellsmith {
namespace {

constexpr std::string_view as_the_file_says = "auto";
constexpr std::string_view no_buffer = "image";
constexpr std::string_view last_frame = "last_frame";

std::string tab_name(const BufferTab& tab) { return fmt::format("buffer_{}", static_cast<char>('a' + tab.number)); }

Sampling sampling_of(const Feed& feed, bool reads_buffer) {
  const Sampling usual = reads_buffer ? Sampling{Sampling::Filter::linear, Sampling::Wrap::clamp} : Sampling();
  return {feed.filter.value_or(usual.filter), feed.wrap.value_or(usual.wrap)};
}

bool is_read_as_cube(const UserSource& source, const std::string& sampler) {
  return std::ranges::count(source.foreign, sampler, &ForeignSign::cube_channel) > 0;
}

Parameter filter_parameter(const std::string& key) {
  return {.key = key + "_filter",
          .help = "How it is read between its pixels.",
          .choices{{std::string(as_the_file_says),
                    "As the shader asks, or else mipmap for an image and linear for a buffer."},
                   {"nearest", "The one nearest pixel, with hard edges."},
                   {"linear", "A mix of the four nearest pixels."},
                   {"mipmap", "The same, in a smaller copy wherever it is seen from afar."}},
          .initial = std::string(as_the_file_says)};
}

Parameter wrap_parameter(const std::string& key) {
  return {.key = key + "_wrap",
          .help = "What is read beyond its edges.",
          .choices{{std::string(as_the_file_says),
                    "As the shader asks, or else repeat for an image and clamp for a buffer."},
                   {"repeat", "The opposite edge, so that what is made of it can tile."},
                   {"clamp", "The pixel at the edge."},
                   {"mirror", "Its mirror image."}},
          .initial = std::string(as_the_file_says)};
}

/// Follows a shader's samplers to its buffers, and theirs to others.
class FeedFinder {
 public:
  FeedFinder(const Operator& shader, std::span<const BufferTab> tabs, const DescribePass& describe)
      : bare_(shader), tabs_(tabs), describe_(describe), finished_(shader), source_(*shader.file) {}

  Operator finish() {
    follow_samplers(bare_, "");
    std::ranges::stable_sort(found_, {}, &Found::rank);
    for (Found& found : found_) source_.buffers.push_back(std::move(found.buffer));
    finished_.feedback = finished_.feedback || has_feedback();
    finished_.timed = finished_.timed || finished_.feedback;
    if (finished_.feedback) add_first_frame();
    for (const Parameter& parameter : extras_) add_parameter(parameter);
    if (finished_.parameters.size() > limits::uniforms + extras_.size())
      fail("with its buffers, {} has more than the limit of {} uniforms", bare_.label(), limits::uniforms);
    finished_.warnings.clear();
    for (const Diagnostic& warning : source_.warnings) finished_.warnings.push_back(warning.message());
    finished_.faulty = source_.fault.has_value();
    finished_.file = std::make_shared<const UserSource>(std::move(source_));
    return finished_;
  }

 private:
  /// Buffers are drawn in this order. Within it, tabs and glslViewer's go by their numbers, and other files come after
  /// those that they read.
  enum class Stage { first, file, tab, single, doubled };
  using Rank = std::pair<Stage, size_t>;

  struct Found {
    ShaderBuffer buffer;
    Rank rank;
  };

  void add_parameter(const Parameter& parameter) {
    if (std::ranges::count(finished_.parameters, parameter.key, &Parameter::key) == 0)
      finished_.parameters.push_back(parameter);
  }

  void add_first_frame() {
    extras_.push_back({.key = "first_frame",
                       .help = "How many frames have been drawn when the clock is at 0, at 60 to a second.",
                       .range{0, limits::buffer_frames},
                       .slider = Interval{0, std::max(600.0, 3.0 * source_.directives.first_frame)},
                       .initial = source_.directives.first_frame});
  }

  /// The keys of another file's samplers start with `prefix`.
  void follow_samplers(const Operator& pass, const std::string& prefix) {
    for (const Supplied& sampler : pass.file->supplied) {
      const std::string key = prefix + sampler.name;
      if (sampler.role != Supplied::Role::sampler || !source_.feeds.try_emplace(key).second) continue;
      const auto asked = pass.file->directives.samplers.find(sampler.name);
      const SamplerRequest request = asked == pass.file->directives.samplers.end() ? SamplerRequest() : asked->second;
      const std::string buffer = buffer_asked_for(pass, sampler.name, request);
      const std::string image = buffer.empty() ? request.file : "";
      source_.feeds[key] = {image, buffer, request.filter, request.wrap};
      if (!buffer.empty())
        finished_.fallbacks[key] = buffer == last_frame ? "its last frame" : buffer == key ? "its buffer" : buffer;
      if (!image.empty()) finished_.fallbacks[key] = std::filesystem::path(image).filename().string();
      if (request.idle || unread_texture(sampler.name) || is_read_as_cube(*pass.file, sampler.name))
        finished_.fallbacks[key] = "black";
      if (!finished_.fallbacks.contains(key) && pass.file->entry == "mainImage") offer_tabs(key, sampler.name);
      extras_.push_back(filter_parameter(key));
      extras_.push_back(wrap_parameter(key));
    }
  }

  /// Empty if it is none.
  std::string buffer_asked_for(const Operator& pass, const std::string& sampler, const SamplerRequest& request) {
    if (names_shader(request.file)) return buffer_in_file(request.file);
    if (!pass.whole_shader()) return "";
    if (request.self) return buffer_in_file(pass.name);
    if (names_last_frame(sampler)) return add_last_frame(true);
    const std::optional<std::string> macro = buffer_macro(sampler);
    if (!macro || pass.name != bare_.name || !pass.file->directives.tested.contains(*macro)) return "";
    if (begin(sampler)) {
      const size_t number = std::strtoul(macro->c_str() + macro->rfind('_') + 1, nullptr, 10);
      add({sampler, describe_(bare_.name, *macro), request.size, request.scale}, "",
          {macro->starts_with("DOUBLE") ? Stage::doubled : Stage::single, number});
    }
    return sampler;
  }

  /// Shadertoy keeps what each channel reads outside the code, so the document says it.
  /// Most often channel 0 is Buffer A.
  void offer_tabs(const std::string& key, const std::string& sampler) {
    if (tabs_.empty() || !names_channel(sampler)) return;
    Parameter choice{.key = key + "_reads",
                     .help = "What this channel is set to in Shadertoy.",
                     .choices{{std::string(no_buffer), "An image, or with none black."}},
                     .initial = std::string(no_buffer)};
    for (const BufferTab& tab : tabs_) {
      choice.choices.push_back({tab_name(tab), std::filesystem::path(tab.path).filename().string()});
      if (sampler.back() - '0' == tab.number) choice.initial = tab_name(tab);
    }
    extras_.push_back(choice);
    for (const BufferTab& tab : tabs_) source_.tabs[tab_name(tab)] = buffer_in_file(tab.path);
    std::ranges::find(finished_.parameters, key, &Parameter::key)->applies = {choice.key, {std::string(no_buffer)}};
    finished_.feedback = true;
  }

  /// False if that buffer has been begun before.
  bool begin(const std::string& name) {
    if (!begun_.insert(name).second) return false;
    if (begun_.size() > limits::buffers)
      fail("{} has more than the limit of {} buffers", bare_.label(), limits::buffers);
    return true;
  }

  std::string add_last_frame(bool clamped) {
    std::string name(last_frame);
    if (begin(name)) add({.name = name, .shader = bare_, .is_last_frame = true, .clamped = clamped}, "", {});
    return name;
  }

  std::string buffer_in_file(const std::string& path) {
    if (path == bare_.name) return add_last_frame(false);
    const auto tab = std::ranges::find(tabs_, path, &BufferTab::path);
    const auto [known, fresh] = names_.try_emplace(path);
    if (!fresh) return known->second;
    std::string& name = known->second =
        tab != tabs_.end() ? tab_name(*tab) : std::filesystem::path(path).stem().string();
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter > '~' || std::isalnum(letter) == 0; }, '_');
    while (name == last_frame || !begin(name)) name += '2';
    add({name, describe_(path, "")}, name + "_",
        tab != tabs_.end() ? Rank{Stage::tab, tab->number} : Rank{Stage::file, 0});
    return name;
  }

  void add(ShaderBuffer buffer, const std::string& prefix, Rank rank) {
    UserSource pass = *buffer.shader.file;
    if (!buffer.shader.whole_shader())
      fail("{} is a source, and only a whole shader can be a buffer", buffer.shader.label());
    if (!source_.fault) source_.fault = pass.fault;
    for (const Diagnostic& warning : pass.warnings) {
      if (std::ranges::count(source_.warnings, warning) == 0) source_.warnings.push_back(warning);
    }
    for (const std::string& file : pass.files) {
      if (std::ranges::count(source_.files, file) == 0) source_.files.push_back(file);
    }
    finished_.timed = finished_.timed || buffer.shader.timed;
    for (const Parameter& parameter : buffer.shader.parameters) share(parameter, prefix, buffer.name, pass);
    follow_samplers(buffer.shader, prefix);
    buffer.shader.file = std::make_shared<const UserSource>(std::move(pass));
    found_.push_back({std::move(buffer), rank});
  }

  /// Uniforms of one name and type are one control in all the files, as they are in the viewers. Samplers are not.
  void share(Parameter parameter, const std::string& prefix, const std::string& buffer, UserSource& pass) {
    const auto other = std::ranges::find(finished_.parameters, parameter.key, &Parameter::key);
    const bool clashes = other != finished_.parameters.end() && (other->initial.index() != parameter.initial.index() ||
                                                                 other->components != parameter.components ||
                                                                 other->choice_names() != parameter.choice_names());
    const std::string key = (clashes ? buffer + "_" : parameter.form == Form::image ? prefix : "") + parameter.key;
    for (Supplied& supplied : pass.supplied) {
      if (supplied.role != Supplied::Role::given && supplied.from == parameter.key) supplied.from = key;
    }
    if (clashes && parameter.form == Form::image) source_.feeds.try_emplace(key);
    parameter.key = key;
    add_parameter(parameter);
  }

  bool has_feedback() const {
    const auto buffer_fed_to = [&](const std::string& key) {
      const auto feed = source_.feeds.find(key);
      return feed == source_.feeds.end() ? "" : feed->second.buffer;
    };
    for (size_t index = 0; index < source_.buffers.size(); ++index) {
      if (needs_frame_before(source_.buffers, index, buffer_fed_to)) return true;
    }
    return false;
  }

  const Operator& bare_;  ///< The shader without its buffers.
  std::span<const BufferTab> tabs_;
  const DescribePass& describe_;
  Operator finished_;
  UserSource source_;
  Names begun_;
  std::map<std::string, std::string> names_;  ///< Of buffers, by their files.
  std::vector<Found> found_;
  std::vector<Parameter> extras_;  ///< They come last, and give way to a uniform of the same name.
};

}  // namespace

Operator with_feeds(const Operator& shader, std::span<const BufferTab> tabs, const DescribePass& describe) {
  return FeedFinder(shader, tabs, describe).finish();
}

bool needs_frame_before(std::span<const ShaderBuffer> buffers, size_t index, const BufferFedTo& buffer_fed_to) {
  const auto reads_undrawn = [&](const Supplied& sampler) {
    return sampler.role == Supplied::Role::sampler &&
           std::ranges::count(buffers.subspan(index), buffer_fed_to(sampler.from), &ShaderBuffer::name) > 0;
  };
  const UserSource& pass = *buffers[index].shader.file;
  return buffers[index].is_last_frame || pass.discards || std::ranges::any_of(pass.supplied, reads_undrawn);
}

Fed fed_to(const std::string& sampler_key, const Operator& shader, const Settings& values) {
  const auto text_of_setting = [&](std::string_view suffix) -> std::string {
    const auto parameter = std::ranges::find(shader.parameters, sampler_key + std::string(suffix), &Parameter::key);
    const auto* text =
        parameter == shader.parameters.end() ? nullptr : std::get_if<std::string>(&parameter->value_in(values));
    return text != nullptr ? *text : "";
  };
  Feed feed = shader.file->feeds.at(sampler_key);
  if (const auto tab = shader.file->tabs.find(text_of_setting("_reads")); tab != shader.file->tabs.end())
    feed.buffer = tab->second;
  if (const std::string image = text_of_setting(""); !image.empty()) feed = {image, "", feed.filter, feed.wrap};
  if (const std::string filter = text_of_setting("_filter"); find_word(filter, sampling_filter_names()))
    feed.filter = filter_named(filter);
  if (const std::string wrap = text_of_setting("_wrap"); find_word(wrap, sampling_wrap_names()))
    feed.wrap = wrap_named(wrap);
  return {feed.image, feed.buffer, sampling_of(feed, !feed.buffer.empty())};
}

}  // namespace cellsmith
