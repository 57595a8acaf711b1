// A user's shader, from its includes and directives to its import and its buffers.
// Form feeds cut the input into the files "0", "1" and so on.
#include <algorithm>

#include "fuzz.hpp"
#include "glsl/compose/buffer_shaders.hpp"
#include "glsl/import/feeds.hpp"
#include "glsl/import/imported_shader.hpp"
#include "glsl/text/tokens.hpp"

void cellsmith::fuzz::try_input(std::string_view input) {
  std::string joined;
  for (const Token& token : tokenize(input)) joined += token.text;
  require(joined == input, "tokens lose nothing");

  std::vector<std::string_view> files;
  for (size_t start = 0; start <= input.size(); start += files.back().size() + 1)
    files.push_back(input.substr(start, input.find('\f', start) - start));
  const auto find = [&](const std::string& /*from*/, std::string_view named) {
    const size_t index = named.empty() ? 0 : static_cast<unsigned char>(named[0]) - size_t{'0'};
    return index < files.size() ? ShaderFile{std::to_string(index), files[index]} : ShaderFile{"lib/other", ""};
  };
  Operator bare = read_user_source(std::array{ShaderFile{"0", files[0]}}, "", find);
  // Each buffer is the shader again, which also makes them read each other.
  const std::array tabs{BufferTab{0, "a"}, BufferTab{2, "c"}};
  const Operator source = with_feeds(bare, std::span(tabs).first(files.size() % 3),
                                     [&](const std::string&, const std::string&) { return bare; });
  for (const Parameter& parameter : source.parameters)
    require(!parameter.objection(parameter.initial), "a default is acceptable");
  const auto into = static_cast<ImportInto>(source.whole_shader() ? input.size() % 3 : input.size() % 2 * 2);
  const ImportedShader imported = import_shader(source, 0, {"Noise", "turn"}, into);
  require(std::ranges::count(imported.text, '\n') == std::ssize(imported.origins), "every line has an origin");
  if (source.whole_shader()) buffer_shaders(source, source.complete(), {64, 48}, Hash::integer);
}
