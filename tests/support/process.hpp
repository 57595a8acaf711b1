#pragma once

#include <sys/types.h>

#include <map>
#include <optional>

#include "support/files.hpp"

namespace cellsmith::test {

using Words = std::vector<std::string>;

/// Changes to this process's environment. A variable with no value is removed.
using Environment = std::map<std::string, std::optional<std::string>>;

/// The program under test: this build's, or the one that CELLSMITH_PROGRAM names, such as a package's.
std::string program();

struct Outcome {
  int status;  ///< The exit status, or 128 plus the signal that ended it.
  std::string output;
  std::string errors;
};

/// A running program with its output captured. Destruction ends it, if it has not ended.
class Process {
 public:
  /// The first word is a path, or a name to look up in PATH. Throws if it cannot start.
  explicit Process(Words command, const Environment& environment = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t id() const { return id_; }
  bool running();
  void signal(int number);
  Outcome wait();

  /// What it has written so far.
  std::string output() const { return contents_of(logs_ / "output"); }
  std::string errors() const { return contents_of(logs_ / "errors"); }

 private:
  void reap(int options);

  ScratchFolder logs_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

/// The command that runs this one in another working folder.
Words in_folder(const std::filesystem::path& folder, Words command);

/// The same for the program under test, with these arguments.
Words program_in(const std::filesystem::path& folder, Words arguments);

inline Outcome run(Words command, const Environment& environment = {}) {
  return Process(std::move(command), environment).wait();
}

/// Runs the program under test.
inline Outcome run_program(Words arguments, const Environment& environment = {}) {
  arguments.insert(arguments.begin(), program());
  return run(std::move(arguments), environment);
}

}  // namespace cellsmith::test
