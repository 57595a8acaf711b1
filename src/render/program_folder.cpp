#include "render/program_folder.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <functional>
#include <string_view>
#include <vector>

#include "base/disk.hpp"
#include "base/files.hpp"
#include "base/paths.hpp"
#include "cellsmith/base/error.hpp"

namespace cellsmith {
namespace {

/// The files are this, the name's length, the name, the binary's format, its bytes, and the checksum of all those.
constexpr std::string_view program_signature = "Cellsmith program 1\n";
constexpr std::string_view program_extension = ".cellsmith-program";
constexpr size_t word_digits = 8;

/// The share of the budget that one process writes between two looks through the folder, which is kept free for it.
constexpr std::uintmax_t allowances_in_budget = 8;

std::string hex_word(std::uint32_t word) { return fmt::format("{:08x}", word); }

std::string checksum_of(std::string_view bytes) { return hex_word(libdeflate_crc32(0, bytes.data(), bytes.size())); }

std::string heading_for(const std::string& name) {
  return fmt::format("{}{}\n{}", program_signature, name.size(), name);
}

std::optional<gl::ProgramBinary> binary_in(std::string_view file, const std::string& name) {
  const std::string heading = heading_for(name);
  if (file.size() <= heading.size() + 2 * word_digits || !file.starts_with(heading)) return std::nullopt;
  const std::string_view checked = file.substr(0, file.size() - word_digits);
  if (!file.ends_with(checksum_of(checked))) return std::nullopt;
  const std::string_view format = checked.substr(heading.size(), word_digits);
  gl::ProgramBinary binary{.bytes = std::string(checked.substr(heading.size() + word_digits))};
  std::from_chars(format.data(), format.data() + format.size(), binary.format, 16);
  return binary;
}

}  // namespace

std::filesystem::path ProgramFolder::file_for(const std::string& name) const {
  // Two names that meet here only take turns in the file.
  return path_ / fmt::format("{}{:08x}{}", checksum_of(name), name.size(), program_extension);
}

std::optional<gl::ProgramBinary> ProgramFolder::read(const std::string& name) const {
  const std::filesystem::path file = file_for(name);
  if (!is_file(file)) return std::nullopt;
  try {
    std::optional<gl::ProgramBinary> binary = binary_in(read_file(file, budget_), name);
    // Few file systems keep the time of the last read.
    if (binary) touch_file(file);
    return binary;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void ProgramFolder::write(const std::string& name, const gl::ProgramBinary& binary) const {
  std::string bytes = heading_for(name) + hex_word(binary.format) + binary.bytes;
  bytes += checksum_of(bytes);
  if (bytes.size() > budget_ / allowances_in_budget) return;
  // The names hold the text of the user's shaders.
  if (create_private_folder(path_)) return;

  // A reader sees the old file or the new. Nothing waits for the disk, since the checksum finds what a crash leaves.
  const std::filesystem::path draft = path_ / fmt::format("new-{}{}", unique_name(), program_extension);
  std::ofstream stream(system_path(draft), std::ios::binary);
  stream << bytes;
  stream.close();
  if (!stream || move_file(draft, file_for(name))) remove_file(draft);
  if ((*allowance_ -= std::ssize(bytes)) < 0) trim();
}

/// A draft that a killed process left behind ages and goes like any other. No file of another kind is touched.
void ProgramFolder::trim() const {
  struct File {
    std::filesystem::path path;
    std::filesystem::file_time_type used;
    std::uintmax_t size;
  };
  const std::uintmax_t allowance = budget_ / allowances_in_budget;
  *allowance_ = static_cast<std::intmax_t>(allowance);
  std::vector<File> files;
  for (const std::filesystem::path& entry : entries_of(path_)) {
    if (entry.extension() != program_extension) continue;
    const FileFacts facts = file_facts(entry);
    if (facts.kind == FileFacts::Kind::file) files.push_back({entry, facts.written, facts.size});
  }
  std::ranges::sort(files, std::greater(), &File::used);
  std::uintmax_t total = allowance;
  for (const File& file : files) {
    total += file.size;
    if (total > budget_) remove_file(file.path);
  }
}

}  // namespace cellsmith
