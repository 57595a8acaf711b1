#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <set>
#include <thread>

#include "gl/spare_context.hpp"
#include "plan/plan.hpp"
#include "render/pipeline.hpp"

namespace cellsmith::editor {

/// Keeps the window alive while shaders compile, and compiles several at once.
///
/// Drivers finish a program at its first draw, and only for the context that draws, so sharing programs between
/// threads would gain little. But they keep what they compile in a cache that all contexts use. So other threads
/// draw each new program first, very small, and the window then finds it compiled.
class ShaderPrecompiler {
 public:
  ShaderPrecompiler();
  ~ShaderPrecompiler();
  ShaderPrecompiler(const ShaderPrecompiler&) = delete;
  ShaderPrecompiler& operator=(const ShaderPrecompiler&) = delete;

  /// Drops what has not begun, and queues every program of the document that is new. A faulty one counts as done.
  void request(const Document& document, bool lit, const Pipeline& pipeline);

  /// How many programs of the last request are not done. The window gets an event each time that it falls.
  size_t remaining() const;

 private:
  struct Task {
    Key key;
    std::function<void(Pipeline&)> draw;
    std::shared_ptr<const ShaderLibrary> library;
  };

  std::vector<Task> tasks_for(const Document& document, bool lit, const Pipeline& pipeline);
  Task task_for(Plan plan, const Pipeline& pipeline);
  void work(const gl::SpareContext& context);

  RecentCache<Key> expansions_;  ///< From composed text to expanded, for one revision of the shader files.
  std::shared_ptr<const ShaderLibrary> library_;
  int revision_ = -1;

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Task> queue_;
  RecentCache<bool> begun_;
  std::set<Key> running_;
  std::set<Key> awaited_;
  bool stopping_ = false;

  std::deque<gl::SpareContext> contexts_;
  std::vector<std::thread> threads_;
};

}  // namespace cellsmith::editor
