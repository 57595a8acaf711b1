#include "editor/view/compile_queue.hpp"

#include <algorithm>

namespace cellsmith::editor {

void CompileQueue::replace(Need need, std::vector<Task> tasks) {
  const std::lock_guard lock(mutex_);
  std::erase_if(tasks, [this](const Task& task) { return done_.find(task.key) != nullptr; });
  std::ranges::stable_sort(tasks, std::greater(), &Task::work);
  awaited_[need] = std::move(tasks);
  wake_.notify_all();
}

size_t CompileQueue::remaining(Need first, Need last) const {
  const std::lock_guard lock(mutex_);
  std::set<Key> keys;
  for (auto list = awaited_.lower_bound(first); list != awaited_.upper_bound(last); ++list) {
    for (const Task& task : list->second) keys.insert(task.key);
  }
  return keys.size();
}

bool CompileQueue::is_done(Key key) {
  const std::lock_guard lock(mutex_);
  return done_.find(key) != nullptr;
}

size_t CompileQueue::ended() const {
  const std::lock_guard lock(mutex_);
  return ended_;
}

const CompileQueue::Task* CompileQueue::next() const {
  for (const auto& [need, tasks] : awaited_) {
    for (const Task& task : tasks) {
      if (!running_.contains(task.key)) return &task;
    }
  }
  return nullptr;
}

void CompileQueue::serve(const std::function<void()>& after_each) {
  std::unique_lock lock(mutex_);
  while (true) {
    wake_.wait(lock, [&] { return stopping_ || next() != nullptr; });
    if (stopping_) return;
    const Task task = *next();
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
    for (auto& [need, tasks] : awaited_) std::erase_if(tasks, [&](const Task& each) { return each.key == task.key; });
    ++ended_;
    after_each();
  }
}

void CompileQueue::stop() {
  const std::lock_guard lock(mutex_);
  stopping_ = true;
  wake_.notify_all();
}

}  // namespace cellsmith::editor
