#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "render/recent_cache.hpp"

namespace cellsmith::editor {

/// What programs are wanted for, the most urgent first.
enum class Need { range, quickest_layer, selected_layer, draft, points, finish, thumbnail, histogram };

/// Hands tasks to other threads, the most urgent first, and each once however often it is asked for.
class CompileQueue {
 public:
  struct Task {
    Key key;
    std::function<void()> run;
    size_t work = 0;  ///< Roughly, in any unit. The largest go first, so that the threads finish together.
  };

  /// Those of these that are not done take the place of what that need has not begun.
  void replace(Need need, std::vector<Task> tasks);

  /// How many tasks of the needs from `first` to `last` are not done.
  size_t remaining(Need first, Need last) const;

  bool is_done(Key key);

  /// How many have ended so far.
  size_t ended() const;

  /// Runs tasks on the calling thread until `stop`, and calls `after_each` when one has ended. Compiling ahead only
  /// saves time, so a task that throws counts as done: the window does the same work, and shows what goes wrong.
  void serve(const std::function<void()>& after_each);

  void stop();

 private:
  /// One that is forgotten is only compiled again.
  static constexpr size_t most_remembered = 4096;

  /// Null if all are running.
  const Task* next() const;

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::map<Need, std::vector<Task>> awaited_;
  std::set<Key> running_;
  RecentCache<bool> done_{most_remembered};
  size_t ended_ = 0;
  bool stopping_ = false;
};

}  // namespace cellsmith::editor
