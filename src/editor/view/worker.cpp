#include "editor/view/worker.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <new>
#include <thread>
#include <utility>

#include "base/fail.hpp"
#include "base/thread_priority.hpp"
#include "gl/reset.hpp"
#include "gl/spare_context.hpp"

namespace cellsmith::editor {

class WorkerThread final : public WorkerLink {
 public:
  using Task = std::function<void(WorkerLink&)>;
  using Ended = std::function<void(const WorkEnd&)>;

  WorkerThread(const ShaderLibrary& library, Urgency urgency) : library_(library.afresh()), urgency_(urgency) {
    if (context_.exists() || urgency == Urgency::leisurely) thread_ = std::thread([this] { serve(); });
  }

  ~WorkerThread() {
    dismiss();
    if (thread_.joinable()) thread_.join();
  }

  const ShaderLibrary& library() const override { return library_; }

  void enter_context() override {
    if (current_ || in_window()) return;
    if (!context_.exists()) fail("the graphics driver gave no second context to work in; the command line needs none");
    current_.emplace(context_);
  }

  Renderer& renderer() override {
    enter_context();
    return renderer_ ? *renderer_ : renderer_.emplace(library_);
  }

  bool stopping() const override { return stopped_ >= running_; }
  void send(std::function<void()> news) override { post({running_, std::move(news)}); }

  void start(Task task, Ended ended) {
    stop();
    unfinished_ = true;
    Order order{++latest_, std::move(task), std::move(ended)};
    if (in_window()) return run(order);
    const std::lock_guard lock(mutex_);
    next_ = std::move(order);
    wake_.notify_one();
  }

  void stop() { stopped_ = latest_; }
  bool stopped() const { return stopped_ == latest_; }

  void drop() {
    stopped_ = ++latest_;
    unfinished_ = false;
  }

  void dismiss() {
    drop();
    const std::lock_guard lock(mutex_);
    dismissed_ = true;
    wake_.notify_one();
  }

  Workers::News deliver() {
    Workers::News most = Workers::News::none;
    for (const Message& message : take_messages()) {
      if (message.order != latest_) continue;
      if (message.last) unfinished_ = false;
      most = std::max(most, message.last ? Workers::News::end : Workers::News::progress);
      message.news();
    }
    return most;
  }

  bool busy() const { return unfinished_ && urgency_ == Urgency::awaited; }
  bool gone() const { return in_window() ? dismissed_ : gone_.load(); }

 private:
  /// They are numbered from 1.
  struct Order {
    int number;
    Task task;
    Ended ended;
  };

  struct Message {
    int order;
    std::function<void()> news;
    bool last = false;
  };

  bool in_window() const { return !context_.exists() && urgency_ == Urgency::awaited; }

  void post(Message message) {
    const std::lock_guard lock(mutex_);
    messages_.push_back(std::move(message));
    glfwPostEmptyEvent();
  }

  std::vector<Message> take_messages() {
    const std::lock_guard lock(mutex_);
    return std::exchange(messages_, {});
  }

  std::optional<Order> await_order() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return dismissed_ || next_; });
    return dismissed_ ? std::nullopt : std::exchange(next_, std::nullopt);
  }

  void serve() {
    lower_thread_priority();
    while (const std::optional<Order> order = await_order()) run(*order);
    renderer_.reset();
    current_.reset();
    gone_ = true;
    glfwPostEmptyEvent();
  }

  void run(const Order& order) {
    running_ = order.number;
    WorkEnd end;
    try {
      order.task(*this);
    } catch (const std::bad_alloc&) {
      end.fault = "there is not enough memory";
    } catch (const std::exception& error) {
      end.fault = error.what();
    }
    // The window's thread hears of a loss only if this one has asked.
    if (current_) gl::context_lost();
    post({order.number, [ended = order.ended, end] { ended(end); }, true});
  }

  const ShaderLibrary library_;
  const Urgency urgency_;
  gl::SpareContext context_;

  // The window's thread has these,
  int latest_ = 0;
  bool unfinished_ = false;

  // the work's has these,
  int running_ = 0;
  std::optional<gl::SpareContext::Current> current_;
  std::optional<Renderer> renderer_;

  // and they share the rest.
  std::atomic<int> stopped_ = 0;  ///< Every order up to this one.
  std::atomic<bool> gone_ = false;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::optional<Order> next_;
  std::vector<Message> messages_;
  bool dismissed_ = false;
  std::thread thread_;
};

void WorkEnd::check() const {
  if (fault) throw Error(*fault);
}

Workers::News Workers::deliver() {
  News most = News::none;
  // News may make workers, and destroy them.
  for (const std::shared_ptr<WorkerThread>& thread : std::vector(threads_)) most = std::max(most, thread->deliver());
  std::erase_if(threads_, [](const std::shared_ptr<WorkerThread>& thread) { return thread->gone(); });
  return most;
}

bool Workers::busy() const { return std::ranges::any_of(threads_, &WorkerThread::busy); }

Worker::Worker(Workers& workers, Urgency urgency)
    : thread_(workers.threads_.emplace_back(std::make_shared<WorkerThread>(workers.library_, urgency))) {}

Worker::~Worker() { thread_->dismiss(); }

void Worker::start(std::function<void(WorkerLink&)> work, std::function<void(const WorkEnd&)> ended) {
  thread_->start(std::move(work), std::move(ended));
}

void Worker::drop() { thread_->drop(); }

void Worker::stop() { thread_->stop(); }

bool Worker::stopping() const { return thread_->stopped(); }

}  // namespace cellsmith::editor
