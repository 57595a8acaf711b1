#pragma once

#include <filesystem>

#include "glsl/import/feeds.hpp"

namespace cellsmith {

/// The files that a Shadertoy shader's other tabs were saved as.
struct ShadertoyTabs {
  std::optional<std::filesystem::path> common;
  std::vector<BufferTab> buffers;
};

/// Tabs lie in one folder, and their names end in Image, Common, Buffer A and so on, after the same start.
/// It lists each folder once, so keep it only while one shader is read.
class TabFinder {
 public:
  ShadertoyTabs beside(const std::filesystem::path& shader);

 private:
  const std::set<std::filesystem::path>& shaders_in(const std::filesystem::path& folder);

  std::map<std::filesystem::path, std::set<std::filesystem::path>> listed_;
};

/// Whether a tab uses something that Common declares and it does not. One that has Common pasted in, or that includes
/// it, does not.
bool needs_common(std::string_view tab, const ShaderFile& common);

}  // namespace cellsmith
