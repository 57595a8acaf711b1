#include "glsl/library/user_files.hpp"

#include <algorithm>

#include "base/built_in_images.hpp"
#include "base/byte_order_mark.hpp"
#include "base/disk.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/paths.hpp"
#include "base/windows_spelling.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/library/annotations.hpp"
#include "glsl/library/include_path.hpp"
#include "glsl/text/lines.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

/// Where in the library a user's file may mean, whether it was copied from there or was written beside it.
std::vector<std::string> library_paths(std::string_view named) {
  for (const std::string_view lead : {"./", "../", "cellsmith/", "shaders/"}) {
    if (named.starts_with(lead)) named.remove_prefix(lead.size());
  }
  return {std::string(named), "lib/" + std::string(named)};
}

/// Beside the file as it was named, beside the one that links lead to, and on the include path.
std::vector<fs::path> folders_for_includes(const fs::path& from) {
  std::error_code unknown;
  std::vector<fs::path> places{from.parent_path(), real_path(from, unknown).parent_path()};
  std::ranges::copy(include_path(), std::back_inserter(places));
  std::erase(places, fs::path());
  return places;
}

/// A file without its includes, which may still tell what kind of shader it is.
Listing own_lines(const ShaderFile& file) {
  Listing listing;
  for (const std::string_view line : split_lines(file.text)) {
    if (listing.size() < limits::shader_lines)
      listing.push_back({file.path, static_cast<int>(listing.size()) + 1, std::string(line)});
  }
  return listing;
}

Operator with_fault(Operator described, Diagnostic fault) {
  UserSource source = *described.file;
  // Another language has other includes and directives, which are not what is wrong with it.
  const bool foreign = !source.foreign.empty() && source.fault == source.foreign.front().message;
  if (!foreign) source.fault = std::move(fault);
  described.file = std::make_shared<const UserSource>(std::move(source));
  described.faulty = true;
  return described;
}

Operator with_files(Operator described, const std::vector<std::string>& files) {
  UserSource source = *described.file;
  for (const std::string& file : files) {
    if (std::ranges::count(source.files, file) == 0) source.files.push_back(file);
  }
  described.file = std::make_shared<const UserSource>(std::move(source));
  return described;
}

/// The earlier description, with the present fault, and the files of both.
Operator as_it_was(const Operator& present, Operator earlier) {
  earlier.file = with_files(present, earlier.file->files).file;
  earlier.faulty = true;
  earlier.missing = present.missing;
  return earlier;
}

}  // namespace

std::string read_shader(const fs::path& path) {
  std::string text = read_ordinary_file(path, limits::file_bytes);
  if (text.find('\0') != std::string::npos)
    fail("{} is not UTF-8 text; if it is UTF-16, save it as UTF-8", path.string());
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  std::erase(text, '\r');
  return text;
}

const Operator& UserFiles::source(const fs::path& path) {
  const auto known = sources_.find(path.string());
  if (known != sources_.end()) return known->second;
  return sources_[path.string()] = names_shader(path) ? describe_shader(path) : describe_image(path.string());
}

Operator UserFiles::describe_pass(const ShaderFile& file, const std::string& macro, TabFinder& tabs,
                                  std::vector<std::string>& files) {
  const auto note = [&](ShaderFile found) {
    if (is_full_path(found.path) && std::ranges::count(files, found.path) == 0) files.push_back(found.path);
    return found;
  };
  const auto find = [&](const std::string& from, std::string_view named) {
    ShaderFile found = find_include(from, named);
    if (is_full_path(from)) includes_[{from, std::string(named)}] = found.path;
    return note(std::move(found));
  };
  std::vector<ShaderFile> roots{note(file)};
  if (const std::optional<fs::path> common = tabs.beside(file.path).common) {
    if (const ShaderFile shared = read(*common); needs_common(file.text, shared))
      roots.insert(roots.begin(), note(shared));
  }
  Operator described = read_user_source(roots, macro, find);
  includes_.insert(described.file->directives.files.begin(), described.file->directives.files.end());
  return described;
}

Operator UserFiles::describe_shader(const fs::path& path) {
  const auto earlier = earlier_.find(path.string());
  std::vector<std::string> included;
  TabFinder tabs;
  const auto describe = [&](const std::string& file, const std::string& macro) {
    return describe_pass({file, read(file).text}, macro, tabs, included);
  };
  std::optional<ShaderFile> root;
  Operator described;
  try {
    root = read(path);
    described = with_feeds(describe(path.string(), ""), tabs.beside(path).buffers, describe);
  } catch (const Error& error) {
    if (!root && earlier == earlier_.end() && !stands_in_) throw;
    described = with_fault(describe_user_source(path.string(), root ? own_lines(*root) : Listing()),
                           diagnostics_of(error).front());
    described.missing = !root && !is_there(path);
  }
  // The listing does not show a file that only includes others, or one that was read before a fault.
  described = with_files(std::move(described), included);
  const bool keeps = described.faulty && earlier != earlier_.end() && !earlier->second.faulty;
  if (keeps) described = as_it_was(described, earlier->second);
  // Unsaved edits stand in for a file, and would hide that it has moved with its folder.
  if (!is_there(path.parent_path())) described.missing = true;
  return described;
}

Operator UserFiles::describe_image(const std::string& path) {
  const ImageStore::Verdict& verdict = examine_image(path);
  const auto& [file, text] = *library_->find(image_source_file);
  Operator described = describe_operator(file, text);
  std::erase_if(described.parameters, [](const Parameter& parameter) { return parameter.form == Form::image; });
  described.name = path;
  described.image = true;
  described.translucent = verdict.facts.translucent;
  described.size = verdict.facts.size;
  described.help = fmt::format("An image of {} x {} pixels.", verdict.facts.size.x, verdict.facts.size.y);
  for (Parameter& parameter : described.parameters) {
    // As a colour it would be clipped to 0..1.
    if (parameter.key == "channel" && verdict.facts.floating && verdict.facts.grey) parameter.initial = "red";
  }
  if (verdict.fault.empty()) return described;
  described.faulty = true;
  described.missing = !is_there(path);
  described.help = "An image that cannot be read.";
  described.warnings = {verdict.fault};
  if (described.missing && !stands_in_) throw Error(verdict.fault);
  return described;
}

ShaderFile UserFiles::read(const fs::path& path) {
  stamps_.try_emplace(path, path);
  std::error_code ignored;
  const fs::path real = real_path(path, ignored);
  if (!names_shader(path) || (!real.empty() && !names_shader(real)))
    fail("{} is not a shader file, such as a .glsl or a .frag", path.string());
  const std::string name =
      real.empty() ? path.string() : first_paths_.try_emplace(real.string(), path.string()).first->second;
  const auto draft = drafts_.find(name);
  return {name, draft != drafts_.end() ? draft->second : saved_text(name)};
}

const std::string* UserFiles::included(const std::string& from, std::string_view named) const {
  const auto found = includes_.find({from, std::string(named)});
  return found == includes_.end() ? nullptr : &found->second;
}

const std::string& UserFiles::saved_text(const fs::path& path) {
  stamps_.try_emplace(path, path);
  const auto known = texts_.find(path.string());
  return known != texts_.end() ? known->second : texts_.emplace(path.string(), read_shader(path)).first->second;
}

ShaderFile UserFiles::find_include(const std::string& from, std::string_view named) {
  const std::string spelled = windows_spelling::plain(named);
  const fs::path beside = path_from(fs::path(from).parent_path(), spelled);
  const bool users = is_full_path(beside);
  const std::vector<fs::path> folders = users ? folders_for_includes(from) : std::vector<fs::path>();
  for (const fs::path& folder : folders) {
    const fs::path place = path_as_written(folder, named);
    stamps_.try_emplace(place, place);
    if (is_there(place)) return read(place);
  }
  for (const std::string& candidate : users ? library_paths(spelled) : std::vector{portable_text(beside)}) {
    if (const auto found = library_->find(candidate); found != library_->end()) return {found->first, found->second};
  }
  for (const fs::path& folder : folders) {
    if (const std::optional<fs::path> place = path_spelled_otherwise(folder, named)) return read(*place);
  }
  fail("cannot find {} beside it, on the include path or in Cellsmith's library", in_quotes(named));
}

const ImageStore::Verdict& UserFiles::examine_image(const std::string& path) {
  return images_.examine(path,
                         names_built_in_image(path) ? FileStamp() : stamps_.try_emplace(path, path).first->second);
}

const ImageStore::Verdict& UserFiles::sound_image(const std::string& path) {
  const ImageStore::Verdict& verdict = examine_image(path);
  if (!verdict.fault.empty()) throw Error(verdict.fault);
  return verdict;
}

DecodedImage UserFiles::image(const std::string& path) {
  sound_image(path);
  return images_.take_pixels(path);
}

UserFiles UserFiles::afresh() const {
  UserFiles fresh(library_);
  fresh.drafts_ = drafts_;
  fresh.images_ = images_.successor();
  fresh.stands_in_ = stands_in_;
  return fresh;
}

void UserFiles::keep_descriptions_of(const UserFiles& earlier) {
  constexpr size_t most_kept = 256;
  stands_in_ = earlier.stands_in_;
  images_ = earlier.images_.successor();
  earlier_ = earlier.sources_;
  for (const auto& [path, described] : earlier.earlier_) {
    const auto later = earlier_.find(path);
    if (later == earlier_.end() ? earlier_.size() < most_kept : later->second.faulty) earlier_[path] = described;
  }
}

}  // namespace cellsmith
