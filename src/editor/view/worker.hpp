#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cellsmith/render/renderer.hpp"

/// All drawing but that of the open document's view is done on other threads, each with a context of its own, so that
/// it can compile and wait as it likes. It speaks to the window by sending it functions to run.
namespace cellsmith::editor {

class WorkerThread;

/// What a piece of work has of its worker. Only for that work's thread.
class WorkerLink {
 public:
  /// Its own copy of the window's shader files, as they were when the worker was made.
  virtual const ShaderLibrary& library() const = 0;

  /// Makes the worker's context current, if it is not yet. Throws Error if there is none.
  virtual void enter_context() = 0;

  /// Likewise. It keeps its programs from one piece of work to the next.
  virtual Renderer& renderer() = 0;

  /// Whether it should return as soon as it can.
  virtual bool stopping() const = 0;

  /// Has the window run `news` between two frames, unless the worker is gone by then or has been given other work.
  virtual void send(std::function<void()> news) = 0;

 protected:
  ~WorkerLink() = default;
};

/// How a piece of work ended.
struct WorkEnd {
  std::optional<std::string> fault;

  /// Throws Error with that, if there is one.
  void check() const;
};

/// Whether the editor is at rest while a worker is at work.
enum class Urgency {
  awaited,  ///< It is not. Where the driver has no context to spare, the window does the work itself, at once.
  leisurely
};

/// Keeps every worker's thread until it has ended, so that letting go of a worker never waits for a compile.
class Workers {
 public:
  enum class News { none, progress, end };

  /// `library` must outlive it.
  explicit Workers(const ShaderLibrary& library) : library_(library) {}

  /// Runs what they have sent. The window gets an event whenever there is more.
  News deliver();

  /// Whether any that is awaited has work whose end has not been delivered.
  bool busy() const;

 private:
  friend class Worker;

  const ShaderLibrary& library_;
  std::vector<std::shared_ptr<WorkerThread>> threads_;
};

/// One such thread, as the window's sees it.
class Worker {
 public:
  explicit Worker(Workers& workers, Urgency urgency = Urgency::awaited);
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// Drops any earlier work. `work` may outlive the worker, and so must own all that it uses, except in what it sends.
  /// `ended` is its last news, and may destroy the worker.
  void start(std::function<void(WorkerLink&)> work, std::function<void(const WorkEnd&)> ended);

  /// Stops the work, of which nothing more is heard.
  void drop();

  /// Asks the work to end early. Its news still comes.
  void stop();
  bool stopping() const;

 private:
  std::shared_ptr<WorkerThread> thread_;
};

}  // namespace cellsmith::editor
