#include "editor/view/compile_queue.hpp"

namespace cellsmith::editor {

void CompileQueue::replace(std::vector<Task> tasks) {
  const std::lock_guard lock(mutex_);
  queue_.clear();
  awaited_.clear();
  for (Task& task : tasks) {
    if (done_.find(task.key)) continue;
    if (awaited_.insert(task.key).second && !running_.contains(task.key)) queue_.push_back(std::move(task));
  }
  wake_.notify_all();
}

size_t CompileQueue::remaining() const {
  const std::lock_guard lock(mutex_);
  return awaited_.size();
}

void CompileQueue::serve(const std::function<void()>& after_each) {
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, [&] { return stopping_ || !queue_.empty(); }), !stopping_) {
    const Task task = std::move(queue_.front());
    queue_.pop_front();
    running_.insert(task.key);
    lock.unlock();
    try {
      task.run();
    } catch (...) {
      // Whatever it was, it must not leave the thread.
    }
    lock.lock();
    done_.insert(task.key, std::make_shared<bool>(true));
    running_.erase(task.key);
    awaited_.erase(task.key);
    after_each();
  }
}

void CompileQueue::stop() {
  const std::lock_guard lock(mutex_);
  stopping_ = true;
  wake_.notify_all();
}

}  // namespace cellsmith::editor
