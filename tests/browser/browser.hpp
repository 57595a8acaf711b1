#pragma once

#include <nlohmann/json.hpp>

#include <fstream>

#include "support/process.hpp"

namespace cellsmith::test {

/// A tab in a headless Chromium, driven through the DevTools protocol over a pair of pipes.
/// Every call throws if the browser reports a fault or has gone.
class Browser {
 public:
  using Json = nlohmann::json;

  explicit Browser(const std::vector<std::string>& flags = {});
  ~Browser();

  /// Loads a page from a local file, in a window of this size. `options` is what follows the "#".
  void open(std::string_view page, glm::ivec2 size, const std::string& options = "");

  void resize(glm::ivec2 size, double pixel_ratio = 1);

  /// The value of a JavaScript expression.
  Json evaluate(const std::string& expression);

  /// Returns once the expression is true. Throws, with the page's text, if it never is.
  void wait_for(const std::string& condition);

  /// Waits for the page's `data-state`, and for the frame that shows it.
  void wait_until(const std::string& state);

  /// Presses and releases the mouse on an element, a share of the way across it.
  void click(const std::string& selector, double across = 0.5);

  Image screenshot();

  /// The page's uncaught exceptions and logged errors so far, and any address that it asked for.
  const std::vector<std::string>& faults() const { return faults_; }

 private:
  Json call(const std::string& method, const Json& parameters = Json::object());
  void note_event(const Json& event);

  ScratchFolder folder_;
  Process process_;
  std::ofstream commands_;
  std::ifstream replies_;
  std::string session_;
  int calls_ = 0;
  std::vector<std::string> faults_;
};

}  // namespace cellsmith::test
