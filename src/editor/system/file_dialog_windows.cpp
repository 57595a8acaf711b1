// The Common Item Dialog. Its Show returns only when it closes, so it has a thread and an apartment of its own.
#ifdef _WIN32

#include <GLFW/glfw3.h>
#include <shobjidl.h>
#include <windows.h>
#include <wrl/client.h>
#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3native.h>

#include <atomic>
#include <future>
#include <thread>

#include "base/clock.hpp"
#include "base/utf16_windows.hpp"
#include "editor/system/file_dialog.hpp"

namespace cellsmith::editor {
namespace {

using Microsoft::WRL::ComPtr;

constexpr UINT watch_milliseconds = 50;

/// In seconds. A dialog that is stuck on a network folder is then left to close when it can.
constexpr double closing_patience = 2;

/// What the editor shares with the dialog's thread, which may outlive it.
struct Errand {
  FileDialogRequest request;
  HWND owner;
  std::atomic<bool> abandoned = false;
  std::promise<FileDialogAnswer> answer;
};

void set_filter(IFileDialog& dialog, const FileDialogRequest& request) {
  const std::wstring label = as_utf16(request.filter.label);
  std::wstring patterns;
  for (const std::string& extension : request.filter.extensions)
    patterns += (patterns.empty() ? L"*" : L";*") + as_utf16(extension);
  std::vector<COMDLG_FILTERSPEC> filters{{label.c_str(), patterns.c_str()}};
  if (request.kind == FileDialogRequest::Kind::open) filters.push_back({L"All files", L"*.*"});
  dialog.SetFileTypes(static_cast<UINT>(filters.size()), filters.data());
  dialog.SetDefaultExtension(as_utf16(request.filter.extensions.front().substr(1)).c_str());
}

/// Null if it cannot be had.
ComPtr<IFileDialog> make_dialog(const FileDialogRequest& request) {
  using Kind = FileDialogRequest::Kind;
  ComPtr<IFileDialog> dialog;
  const CLSID& kind = request.kind == Kind::save ? CLSID_FileSaveDialog : CLSID_FileOpenDialog;
  if (FAILED(CoCreateInstance(kind, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(dialog.GetAddressOf()))))
    return nullptr;

  FILEOPENDIALOGOPTIONS options = 0;
  dialog->GetOptions(&options);
  options |= FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR;
  if (request.kind == Kind::save) options |= FOS_OVERWRITEPROMPT;
  if (request.kind == Kind::folder) options |= FOS_PICKFOLDERS;
  if (FAILED(dialog->SetOptions(options))) return nullptr;

  dialog->SetTitle(as_utf16(request.title).c_str());
  if (request.kind != Kind::folder) set_filter(*dialog.Get(), request);
  if (!request.name.empty()) dialog->SetFileName(as_utf16(request.name).c_str());
  // The shell takes only backslashes.
  const std::filesystem::path start = std::filesystem::path(request.folder).make_preferred();
  if (ComPtr<IShellItem> folder;
      SUCCEEDED(SHCreateItemFromParsingName(start.c_str(), nullptr, IID_PPV_ARGS(folder.GetAddressOf()))))
    dialog->SetFolder(folder.Get());
  return dialog;
}

/// While it lives, the dialog's own message loop looks at the errand now and then.
class Watch {
 public:
  Watch(IFileDialog& dialog, const Errand& errand)
      : dialog_(dialog), errand_(errand), timer_(SetTimer(nullptr, 0, watch_milliseconds, tick)) {
    current = this;
  }
  ~Watch() {
    KillTimer(nullptr, timer_);
    current = nullptr;
  }
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;

 private:
  static void CALLBACK tick(HWND /*window*/, UINT /*message*/, UINT_PTR /*timer*/, DWORD /*time*/) {
    // A tick that was posted already outlives its timer.
    if (current == nullptr) return;
    // The editor holds back its own input. Disabled, as the dialog leaves it, it could not be cancelled or closed.
    if (IsWindowEnabled(current->errand_.owner) == FALSE) EnableWindow(current->errand_.owner, TRUE);
    if (!current->errand_.abandoned) return;
    current->dialog_.Close(HRESULT_FROM_WIN32(ERROR_CANCELLED));
    // This also ends a question that the dialog has open, such as whether to overwrite.
    PostQuitMessage(0);
  }

  static inline thread_local Watch* current = nullptr;

  IFileDialog& dialog_;
  const Errand& errand_;
  UINT_PTR timer_;
};

FileDialogAnswer ask_windows(const Errand& errand) {
  using Kind = FileDialogAnswer::Kind;
  const ComPtr<IFileDialog> dialog = make_dialog(errand.request);
  if (dialog.Get() == nullptr || errand.abandoned) return {Kind::failed};
  const Watch watch(*dialog.Get(), errand);
  const HRESULT shown = dialog->Show(errand.owner);
  if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return {Kind::cancelled};
  ComPtr<IShellItem> item;
  wchar_t* path = nullptr;
  if (FAILED(shown) || FAILED(dialog->GetResult(item.GetAddressOf())) ||
      FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &path)))
    return {Kind::failed};
  FileDialogAnswer answer{Kind::chosen, path};
  CoTaskMemFree(path);
  return answer;
}

void run_errand(const std::shared_ptr<Errand>& errand) {
  if (FAILED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE)))
    return errand->answer.set_value({FileDialogAnswer::Kind::failed});
  const FileDialogAnswer answer = ask_windows(*errand);
  CoUninitialize();
  errand->answer.set_value(answer);
}

class WindowsDialog : public FileDialog {
 public:
  explicit WindowsDialog(const FileDialogRequest& request)
      : errand_(std::make_shared<Errand>()), answer_(errand_->answer.get_future()) {
    errand_->request = request;
    errand_->owner = glfwGetWin32Window(glfwGetCurrentContext());
    std::thread(run_errand, errand_).detach();
  }

  /// As it closes, the dialog sends messages to its owner, and waits for this thread to take them.
  ~WindowsDialog() override {
    errand_->abandoned = true;
    for (const double deadline = now() + closing_patience; !answered() && now() < deadline;) {
      MsgWaitForMultipleObjects(0, nullptr, FALSE, 10, QS_SENDMESSAGE);
      MSG left;
      PeekMessageW(&left, nullptr, 0, 0, PM_NOREMOVE | PM_QS_SENDMESSAGE);
    }
  }

  WindowsDialog(const WindowsDialog&) = delete;
  WindowsDialog& operator=(const WindowsDialog&) = delete;

  std::optional<FileDialogAnswer> answer() const override {
    return answered() ? std::optional(answer_.get()) : std::nullopt;
  }

 private:
  bool answered() const { return answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }

  std::shared_ptr<Errand> errand_;
  std::shared_future<FileDialogAnswer> answer_;
};

}  // namespace

std::unique_ptr<FileDialog> show_file_dialog(const FileDialogRequest& request) {
  return std::make_unique<WindowsDialog>(request);
}

}  // namespace cellsmith::editor

#endif
