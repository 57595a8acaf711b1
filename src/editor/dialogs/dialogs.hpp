#pragma once

#include <filesystem>
#include <vector>

#include "editor/dialogs/dialog.hpp"

namespace cellsmith::editor {

struct Answer {
  std::string label;
  std::function<void()> action;
};

/// Enter gives the last answer.
std::unique_ptr<Dialog> question_dialog(std::string title, std::string text, std::vector<Answer> answers);

std::unique_ptr<Dialog> error_dialog(std::string message);

enum class Browse { open, save, folder, shader, image };

/// Starts in `folder` with `name` typed. Saving adds that name's extension, and asks before it overwrites.
std::unique_ptr<Dialog> file_browser(Browse purpose, const std::filesystem::path& folder, std::string name,
                                     std::function<void(const std::filesystem::path&)> chosen);

std::unique_ptr<Dialog> gallery_dialog(const App& app);
std::unique_ptr<Dialog> variations_dialog(App& app);
std::unique_ptr<Dialog> export_dialog(const App& app);

/// Null if there is nothing to recover.
std::unique_ptr<Dialog> recovery_dialog(const App& app);

}  // namespace cellsmith::editor
