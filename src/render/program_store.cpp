#include "render/program_store.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <string_view>
#include <utility>

#include "base/folders.hpp"
#include "base/paths.hpp"
#include "cellsmith/render/renderer.hpp"

namespace cellsmith {

std::string program_name(const std::string& vertex_text, const std::string& fragment_text) {
  // One machine's programs of 32 and 64 bits have drivers that call themselves the same.
  std::string name = fmt::format("{}\n", sizeof(void*));
  const auto add = [&](std::string_view part) { name.append(fmt::format("{}\n", part.size())).append(part); };
  for (const GLenum question : {GL_VENDOR, GL_RENDERER, GL_VERSION, GL_SHADING_LANGUAGE_VERSION}) {
    // A lost context gives null.
    const GLubyte* answer = glGetString(question);
    add(answer == nullptr ? "" : reinterpret_cast<const char*>(answer));
  }
  add(vertex_text);
  add(fragment_text);
  return name;
}

void ProgramStore::use_folder(std::optional<ProgramFolder> folder) {
  const std::lock_guard lock(mutex_);
  recent_.clear();
  folder_ = folder ? std::make_shared<ProgramFolder>(std::move(*folder)) : nullptr;
}

std::shared_ptr<ProgramFolder> ProgramStore::folder() const {
  const std::lock_guard lock(mutex_);
  return folder_;
}

ProgramStore::Counts ProgramStore::counts() const {
  const std::lock_guard lock(mutex_);
  return counts_;
}

void ProgramStore::count(int Counts::*counter) {
  const std::lock_guard lock(mutex_);
  ++(counts_.*counter);
}

std::shared_ptr<const ProgramStore::Entry> ProgramStore::find(const std::string& name) {
  {
    const Key key = key_of(name);
    const std::lock_guard lock(mutex_);
    if (auto entry = recent_.find(key); entry && entry->name == name) return entry;
  }
  const std::shared_ptr<ProgramFolder> files = folder();
  std::optional<gl::ProgramBinary> binary = files ? files->read(name) : std::nullopt;
  return binary ? remember({name, std::move(*binary)}) : nullptr;
}

std::shared_ptr<const ProgramStore::Entry> ProgramStore::remember(Entry entry) {
  const Key key = key_of(entry.name);
  auto kept = std::make_shared<const Entry>(std::move(entry));
  const std::lock_guard lock(mutex_);
  // One that the driver has refused gives way.
  recent_.erase(key);
  recent_.insert(key, kept, kept->name.size() + kept->binary.bytes.size());
  return kept;
}

gl::Program ProgramStore::build(const std::string& vertex_text, const std::string& fragment_text) {
  const std::string name = program_name(vertex_text, fragment_text);
  if (const std::shared_ptr<const Entry> entry = gl::offers_program_binaries() ? find(name) : nullptr) {
    if (std::optional<gl::Program> program = gl::Program::load(entry->binary)) {
      count(&Counts::loaded);
      return std::move(*program);
    }
  }
  gl::Program program(vertex_text, fragment_text);
  count(&Counts::compiled);
  if (std::optional<gl::ProgramBinary> binary = program.binary()) {
    const std::shared_ptr<const Entry> entry = remember({name, std::move(*binary)});
    if (const std::shared_ptr<ProgramFolder> files = folder()) files->write(name, entry->binary);
  }
  return program;
}

ProgramStore& shared_programs() {
  static ProgramStore store;
  return store;
}

std::optional<ProgramFolder> users_program_folder() {
  const char* variable = std::getenv("CELLSMITH_PROGRAM_CACHE");
  const std::string chosen = variable == nullptr ? "" : variable;
  if (chosen == "off") return std::nullopt;
  if (!chosen.empty()) return ProgramFolder(chosen);
  // With no home, it would lie wherever the program was started.
  const std::filesystem::path usual = cache_folder() / "programs";
  return is_full_path(usual) ? std::optional(ProgramFolder(usual)) : std::nullopt;
}

void keep_programs_in(const std::filesystem::path& folder) {
  shared_programs().use_folder(folder.empty() ? std::nullopt : std::optional(ProgramFolder(folder)));
}

}  // namespace cellsmith
