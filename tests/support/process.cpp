#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <thread>

namespace cellsmith::test {
namespace {

std::vector<std::string> variables_with(Environment changes) {
  // No test is served from the user's compiled programs, or adds to them.
  changes.try_emplace("CELLSMITH_PROGRAM_CACHE", "off");
  std::vector<std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string variable = *entry;
    if (!changes.contains(variable.substr(0, variable.find('=')))) variables.push_back(variable);
  }
  for (const auto& [name, value] : changes) {
    if (value) variables.push_back(name + "=" + *value);
  }
  return variables;
}

std::vector<char*> null_terminated(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  return pointers;
}

}  // namespace

std::string program() {
  const char* const named = std::getenv("CELLSMITH_PROGRAM");
  return named == nullptr ? CELLSMITH_BUILT_PROGRAM : named;
}

Words in_folder(const std::filesystem::path& folder, Words command) {
  command.insert(command.begin(), {"env", "--chdir", folder});
  return command;
}

Words program_in(const std::filesystem::path& folder, Words arguments) {
  arguments.insert(arguments.begin(), program());
  return in_folder(folder, std::move(arguments));
}

Process::Process(Words command, const Environment& environment) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, logs_.write("output", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, logs_.write("errors", "").c_str(), O_WRONLY, 0);
  std::vector<std::string> variables = variables_with(environment);
  const int error = posix_spawnp(&id_, command.front().c_str(), &actions, nullptr, null_terminated(command).data(),
                                 null_terminated(variables).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + command.front());
}

/// A polite request comes first, so that a server can remove its lock files.
Process::~Process() {
  signal(SIGTERM);
  for (int tries = 0; tries < 200 && running(); ++tries) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  signal(SIGKILL);
  reap(0);
}

bool Process::running() {
  reap(WNOHANG);
  return !status_;
}

void Process::signal(int number) {
  if (running()) kill(id_, number);
}

Outcome Process::wait() {
  reap(0);
  return {status_.value_or(-1), output(), errors()};
}

void Process::reap(int options) {
  int report = 0;
  if (status_ || waitpid(id_, &report, options) != id_) return;
  status_ = WIFEXITED(report) ? WEXITSTATUS(report) : 128 + WTERMSIG(report);
}

}  // namespace cellsmith::test
