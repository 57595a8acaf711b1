#include "editor/view/worker.hpp"

#include <gmock/gmock.h>

#include <future>
#include <thread>

#include "render/pipeline.hpp"
#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

using editor::Urgency;
using editor::WorkEnd;
using editor::Worker;
using editor::WorkerLink;
using testing::ElementsAre;

/// With no window there is no context to spare, so only leisurely work has a thread.
class Working : public testing::Test {
 protected:
  void deliver_until_ended() {
    while (workers.deliver() != editor::Workers::News::end) std::this_thread::yield();
  }

  /// Says its name at once, and again when it is stopped.
  std::function<void(WorkerLink&)> endless(const std::string& name) {
    return [this, name](WorkerLink& link) {
      link.send([this, name] { heard.push_back(name); });
      while (!link.stopping()) std::this_thread::yield();
      link.send([this, name] { heard.push_back(name + " stopped"); });
    };
  }

  std::vector<std::string> heard;
  std::function<void(const WorkEnd&)> note_end = [this](const WorkEnd& end) {
    heard.push_back(end.fault.value_or("ended"));
  };
  editor::Workers workers{renderer().pipeline().library()};
};

TEST_F(Working, StoppedWorkIsHeardToItsEndAndReplacedWorkNotAtAll) {
  Worker worker(workers, Urgency::leisurely);
  worker.start(endless("first"), note_end);
  worker.start(endless("second"), note_end);
  worker.stop();
  deliver_until_ended();
  EXPECT_THAT(heard, ElementsAre("second", "second stopped", "ended"));
}

TEST_F(Working, LettingGoOfAWorkerWaitsForNothing) {
  std::promise<void> begun;
  std::promise<void> released;
  std::optional<Worker> worker(std::in_place, workers, Urgency::leisurely);
  worker->start(
      [&, release = released.get_future().share()](WorkerLink& link) {
        link.send([this] { heard.emplace_back("late"); });
        begun.set_value();
        release.wait();
      },
      note_end);
  begun.get_future().wait();
  worker.reset();
  EXPECT_EQ(workers.deliver(), editor::Workers::News::none);
  released.set_value();
  EXPECT_THAT(heard, ElementsAre());
}

TEST_F(Working, WithNoSpareContextAwaitedWorkIsStillDoneAndLeisurelyWorkSaysWhyNot) {
  const auto draw = [this](WorkerLink& link) {
    const Document grey = document_with(R"({"source": "flat", "params": {"level": 0.25}})");
    link.send([this, level = link.renderer().render(grey, Map::height).at(0, 0)] {
      heard.push_back(fmt::format("{}", level));
    });
  };
  for (const Urgency urgency : {Urgency::awaited, Urgency::leisurely}) {
    Worker worker(workers, urgency);
    worker.start(draw, note_end);
    EXPECT_EQ(workers.busy(), urgency == Urgency::awaited);
    deliver_until_ended();
    EXPECT_FALSE(workers.busy());
  }
  EXPECT_THAT(heard, ElementsAre("0.25", "ended", testing::HasSubstr("no second context")));
}

}  // namespace
}  // namespace cellsmith::test
