#pragma once

#include <map>

#include "base/file_stamp.hpp"
#include "glsl/import/user_source.hpp"
#include "glsl/library/shadertoy_tabs.hpp"
#include "image/image_store.hpp"

namespace cellsmith {

/// Texts by their paths.
using ShaderTexts = std::map<std::string, std::string, std::less<>>;

/// A shader file's text with plain line ends and no BOM. Throws Error if it cannot be read as one.
std::string read_shader(const std::filesystem::path& path);

/// The user's own shaders and images. Each is read when it is first wanted, and stays as it was then.
class UserFiles {
 public:
  /// Includes that are not found beside a file are looked for in `library`.
  explicit UserFiles(std::shared_ptr<const ShaderTexts> library) : library_(std::move(library)) {}

  /// From now on a file that cannot be read is described as faulty, so that a document which names it still opens.
  /// Later libraries take this over with the descriptions.
  void stand_in_for_missing() { stands_in_ = true; }

  /// Throws Error if the file cannot be read, unless an earlier description or a stand-in takes its place. Whatever is
  /// not named as a shader is taken for an image. One that is faulty says why in its only warning.
  const Operator& source(const std::filesystem::path& path);

  /// A shader file as it is compiled, under the first path that led to it. Throws Error.
  ShaderFile read(const std::filesystem::path& path);

  /// The path of the file that an include or a channel was found to mean, which is absolute unless it is the library's.
  /// Null if no shader has come to that include.
  const std::string* included(const std::string& from, std::string_view named) const;

  /// What a shader file holds, whatever draft stands in for it. Throws Error.
  const std::string& saved_text(const std::filesystem::path& path);

  /// Both throw Error for an image that cannot be drawn.
  const ImageStore::Verdict& sound_image(const std::string& path);
  DecodedImage image(const std::string& path);

  /// Stands in for a file's text, for edits that are not saved yet. Call it before anything is read.
  void set_draft(const std::string& path, std::string text) { drafts_[path] = std::move(text); }

  /// Lets a file that has gone missing, or lost an include, keep its parameters while it is reported as faulty.
  void keep_descriptions_of(const UserFiles& earlier);

  /// One with the same drafts, that has read nothing yet.
  UserFiles afresh() const;

  /// Every path that was read or looked for, as it was just before.
  const FileStamps& stamps() const { return stamps_; }

 private:
  ShaderFile find_include(const std::string& from, std::string_view named);

  /// One file, without its buffers. Adds what it reads to `files`, also if it then throws Error.
  Operator describe_pass(const ShaderFile& file, const std::string& macro, TabFinder& tabs,
                         std::vector<std::string>& files);
  Operator describe_shader(const std::filesystem::path& path);
  Operator describe_image(const std::string& path);
  const ImageStore::Verdict& examine_image(const std::string& path);

  std::shared_ptr<const ShaderTexts> library_;
  ShaderTexts texts_;
  ShaderTexts drafts_;
  std::map<std::string, std::string> first_paths_;  ///< By canonical path, so that a link is the file it leads to.
  std::map<std::pair<std::string, std::string>, std::string> includes_;
  std::map<std::string, Operator> sources_;
  std::map<std::string, Operator> earlier_;  ///< The last sound description of each, where there was one.
  ImageStore images_;
  bool stands_in_ = false;
  FileStamps stamps_;
};

}  // namespace cellsmith
