#include "glsl/import/user_source.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/import/entries.hpp"
#include "glsl/import/plain_forms.hpp"
#include "glsl/import/shader_interface.hpp"
#include "glsl/import/zeroing.hpp"
#include "glsl/text/lines.hpp"

namespace cellsmith {
namespace {

std::string point_function(const std::string& name, bool solid) {
  return "vec3 " + name + (solid ? "_point3(vec3 cell, Grid3 grid)" : "_point(vec2 cell, Grid grid)");
}

/// A compiler would blame whatever follows the file.
std::optional<Diagnostic> fault_of_nesting(const Syntax& syntax, const Listing& listing) {
  if (syntax.too_deep != nullptr) {
    return listing[syntax.too_deep->line - 1].diagnostic(
        fmt::format("statements nest deeper than the limit of {}", Syntax::deepest));
  }
  std::vector<const Token*> open;
  for (const Token* token : syntax.code) {
    if (token->text == "{") open.push_back(token);
    if (token->text == "}" && !open.empty()) open.pop_back();
  }
  if (open.empty()) return std::nullopt;
  return listing[open.back()->line - 1].diagnostic("this brace is never closed");
}

std::optional<Diagnostic> fault_of_size(const Syntax& syntax, const Listing& listing) {
  const Token* name = too_large_to_zero(syntax);
  if (name == nullptr) return std::nullopt;
  return listing[name->line - 1].diagnostic(
      fmt::format("{} has more than the limit of {} elements", name->text, limits::array_elements));
}

Diagnostic nothing_to_draw(const UserSource& source) {
  if (!source.foreign.empty() && source.foreign.front().explains_all()) return source.foreign.front().message;
  return {source.files.front(), 0,
          "there is nothing to draw; define main(), mainImage(), Noise NAME_noise(vec2 p, Grid grid) "
          "or Noise NAME_noise3(vec3 p, Grid3 grid)"};
}

/// A source's `Noise` and `Grid` must be the layer's own, and its hash is the document's.
void share_library(UserSource& source) {
  for (const std::string& file : source.files) {
    if (in_library(file) && !file.starts_with("lib/hash_")) source.shared_includes.push_back(file);
  }
  std::erase_if(source.listing, [&](const SourceLine& line) { return in_library(line.file); });
}

/// Shadertoy's shortest shaders make mainImage a macro, and leave its use to the site. A macro of that name may also
/// wrap the function, as one that adds antialiasing does.
void use_main_image_macro(Listing& listing, Preprocessor& preprocessor, const ShaderFile& root) {
  if (!preprocessor.defines("mainImage") || find_entries(Syntax(text_of(listing)).code, listing).main_image) return;
  std::string use;
  preprocessor.text(tokenize("mainImage(shadertoy_color, shadertoy_pixel);"), use);
  listing.push_back({root.path, static_cast<int>(split_lines(root.text).size()),
                     "void mainImage(out vec4 shadertoy_color, vec2 shadertoy_pixel) {" + use + "}"});
}

}  // namespace

Operator read_user_source(std::span<const ShaderFile> files, const std::string& macro, const FindInclude& find) {
  const ShaderFile& root = files.back();
  Preprocessor preprocessor(root.text);
  if (!macro.empty()) preprocessor.define(macro + " 1");
  Directives directives;
  Listing listing = gather_all(
      files, {find, &preprocessor, [&](const SourceLine& line) { return directives.read(line, preprocessor); }});
  use_main_image_macro(listing, preprocessor, root);
  directives.tested = preprocessor.tested();
  return describe_user_source(root.path, std::move(listing), preprocessor.version(), std::move(directives));
}

Operator describe_user_source(const std::string& path, Listing listing, int version, Directives directives) {
  UserSource source{
      .listing = std::move(listing), .files{path}, .version = version, .directives = std::move(directives)};
  source.warnings = source.directives.warnings;
  for (const SourceLine& line : source.listing) {
    if (line.file != source.files.back() && std::ranges::count(source.files, line.file) == 0)
      source.files.push_back(line.file);
  }
  const Syntax syntax(text_of(source.listing));
  const Entries entries = find_entries(syntax.code, source.listing);
  source.fault = fault_of_nesting(syntax, source.listing);
  if (!source.fault) source.fault = fault_of_size(syntax, source.listing);
  source.foreign = foreign_signs(source.listing, syntax);
  if (source.directives.foreign) source.foreign.push_back({*source.directives.foreign});
  use_plain_forms(source.listing, version);
  start_at_zero(source.listing, version);
  const bool is_source = !entries.name.empty();
  Operator described{.name = path, .picture = entries.main || entries.main_image || !is_source};
  if (described.whole_shader()) {
    source.entry = entries.main ? "main" : "mainImage";
  } else {
    source.entry = entries.name;
    described.solid = entries.solid.contains(entries.name);
    described.only_solid = !entries.flat.contains(entries.name);
    source.flat_points = !described.only_solid && entries.vectors.contains(entries.name + "_point");
    source.solid_points = described.solid && entries.vectors.contains(entries.name + "_point3");
    share_library(source);
    described.placed = std::ranges::count(source.shared_includes, "lib/placing.glsl") > 0;
  }
  if (!source.listing.empty()) read_interface(described, source);
  if (!entries.main && !entries.main_image && !is_source) source.fault = nothing_to_draw(source);
  if (described.has_points && !source.flat_points && !source.solid_points && !source.fault)
    source.fault = {path, 1, "@points needs " + point_function(source.entry, described.only_solid)};
  for (const Diagnostic& warning : source.warnings) described.warnings.push_back(warning.message());
  if (entries.main_image) described.translucent = source.discards;
  described.faulty = source.fault.has_value();
  described.derivatives = takes_derivatives(syntax.tokens);
  described.file = std::make_shared<const UserSource>(std::move(source));
  return described;
}

void check_point_function(const Operator& source, bool solid) {
  if (!source.file || source.file->fault || (solid ? source.file->solid_points : source.file->flat_points)) return;
  fail("the points of {} cannot be listed here: it defines no {}", source.label(),
       point_function(source.file->entry, solid));
}

}  // namespace cellsmith
