#pragma once

#include <list>
#include <memory>
#include <string>
#include <unordered_map>

namespace cellsmith {

/// Keeps the most recently used items, up to a total cost. An item that is still held elsewhere outlives its eviction.
template <class Item>
class RecentCache {
 public:
  explicit RecentCache(size_t budget) : budget_(budget) {}

  std::shared_ptr<Item> find(const std::string& key) {
    const auto found = index_.find(key);
    if (found == index_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    return found->second->item;
  }

  void insert(const std::string& key, std::shared_ptr<Item> item, size_t cost = 1) {
    if (index_.contains(key)) return;
    entries_.push_front({key, std::move(item), cost});
    index_[key] = entries_.begin();
    for (total_ += cost; total_ > budget_; entries_.pop_back()) {
      total_ -= entries_.back().cost;
      index_.erase(entries_.back().key);
    }
  }

  void clear() { *this = RecentCache(budget_); }

 private:
  struct Entry {
    std::string key;
    std::shared_ptr<Item> item;
    size_t cost;
  };

  size_t budget_;
  size_t total_ = 0;
  std::list<Entry> entries_;
  std::unordered_map<std::string, typename std::list<Entry>::iterator> index_;
};

}  // namespace cellsmith
