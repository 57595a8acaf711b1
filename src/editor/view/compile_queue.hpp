#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <set>
#include <vector>

#include "render/recent_cache.hpp"

namespace cellsmith::editor {

/// Hands tasks to other threads, each task once however often it is asked for.
class CompileQueue {
 public:
  struct Task {
    Key key;
    std::function<void()> run;
  };

  /// Drops what has not begun, and waits for those of these that are not done.
  void replace(std::vector<Task> tasks);

  size_t remaining() const;

  /// Runs tasks on the calling thread until `stop`, and calls `after_each` when one has ended. Compiling ahead only
  /// saves time, so a task that throws counts as done: the window does the same work, and shows what goes wrong.
  void serve(const std::function<void()>& after_each);

  void stop();

 private:
  /// One that is forgotten is only compiled again.
  static constexpr size_t most_remembered = 4096;

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Task> queue_;
  RecentCache<bool> done_{most_remembered};
  std::set<Key> running_;
  std::set<Key> awaited_;
  bool stopping_ = false;
};

}  // namespace cellsmith::editor
