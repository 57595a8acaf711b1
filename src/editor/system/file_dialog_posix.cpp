// The FileChooser of the XDG desktop portal, which each desktop's back end shows as its own dialog.
#ifndef _WIN32

#include "editor/system/file_dialog.hpp"

#ifdef __APPLE__

namespace cellsmith::editor {

std::unique_ptr<FileDialog> show_file_dialog(const FileDialogRequest& /*request*/) { return nullptr; }

}  // namespace cellsmith::editor

#else

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <future>
#include <random>
#include <thread>
#include <utility>

#include "base/clock.hpp"
#include "editor/system/file_uri.hpp"
#include "editor/system/session_bus.hpp"

// It is weak because a GLFW for Wayland alone lacks it. Its header would bring in all of Xlib's macros.
extern "C" [[gnu::weak]] unsigned long glfwGetX11Window(GLFWwindow* window);

namespace cellsmith::editor {
namespace {

constexpr const char* portal_service = "org.freedesktop.portal.Desktop";
constexpr const char* portal_path = "/org/freedesktop/portal/desktop";
constexpr const char* portal_back_ends = "org.freedesktop.impl.portal.desktop";
constexpr const char* chooser_interface = "org.freedesktop.portal.FileChooser";
constexpr const char* request_interface = "org.freedesktop.portal.Request";

/// An older chooser ignores the option, and would ask for a file.
constexpr std::uint32_t first_version_with_folders = 3;

/// In seconds. Nobody sees a dialog and closes it in less.
constexpr double quickest_dismissal = 0.5;

enum class PortalResponse : std::uint32_t { chosen, cancelled, ended };

/// Empty on Wayland, where GLFW exports no handle for another program to use.
std::string parent_handle() {
#ifdef GLFW_PLATFORM_X11
  if (glfwGetPlatform() != GLFW_PLATFORM_X11) return "";
#endif
  return glfwGetX11Window == nullptr ? "" : fmt::format("x11:{:x}", glfwGetX11Window(glfwGetCurrentContext()));
}

/// Patterns heed case, so ".png" becomes "*.[pP][nN][gG]".
std::string glob_in_any_case(std::string_view extension) {
  std::string glob = "*";
  for (const char letter : extension) {
    glob +=
        letter >= 'a' && letter <= 'z' ? fmt::format("[{}{:c}]", letter, letter - 'a' + 'A') : std::string(1, letter);
  }
  return glob;
}

BusValue portal_filter(const FileFilter& filter) {
  BusValue globs{"a(us)"};
  for (const std::string& extension : filter.extensions)
    globs.items.push_back({.signature = "(us)", .items{{"u"}, {"s", glob_in_any_case(extension)}}});
  return {.signature = "(sa(us))", .items{{"s", filter.label}, globs}};
}

BusValue portal_options(const FileDialogRequest& request) {
  using Kind = FileDialogRequest::Kind;
  BusValue options{"a{sv}"};
  const auto add = [&](const char* key, const BusValue& value) {
    options.items.push_back({.signature = "{sv}", .items{{"s", key}, {.signature = "v", .items = std::vector{value}}}});
  };
  add("handle_token", {"s", fmt::format("cellsmith{}", std::random_device()())});
  // The editor holds back its own input. A window under a modal dialog could not be cancelled or closed.
  add("modal", {.signature = "b", .number = 0});
  add("current_folder", {"ay", request.folder.string() + '\0'});
  if (request.kind == Kind::save) add("current_name", {"s", request.name});
  if (request.kind == Kind::folder) {
    add("directory", {.signature = "b", .number = 1});
    return options;
  }
  BusValue filters{.signature = "a(sa(us))", .items = std::vector{portal_filter(request.filter)}};
  if (request.kind == Kind::open) filters.items.push_back(portal_filter({"All files", {""}}));
  add("filters", filters);
  add("current_filter", filters[0]);
  return options;
}

/// 0 where there is none.
std::uint32_t chooser_version(SessionBus& bus) {
  const std::optional<BusMessage> reply = bus.call({portal_service,
                                                    portal_path,
                                                    "org.freedesktop.DBus.Properties",
                                                    "Get",
                                                    {.items{{"s", chooser_interface}, {"s", "version"}}}});
  return reply ? reply->arguments[0][0].number : 0;
}

bool listen_to_portal(SessionBus& bus) {
  const std::string owners = fmt::format("type='signal',sender='{}',member='NameOwnerChanged'", bus_service);
  return bus.listen(fmt::format("{},arg0='{}'", owners, portal_service)) &&
         bus.listen(fmt::format("{},arg0namespace='{}'", owners, portal_back_ends)) &&
         bus.listen(fmt::format("type='signal',sender='{}',interface='{}'", portal_service, request_interface));
}

/// A dialog that is closed by Escape or its frame ends as one that broke does, so `broke` must tell them apart.
FileDialogAnswer answer_in(const BusValue& response, bool broke) {
  using Kind = FileDialogAnswer::Kind;
  const auto code = static_cast<PortalResponse>(response[0].number);
  if (code != PortalResponse::chosen) return {code == PortalResponse::ended && broke ? Kind::failed : Kind::cancelled};
  const std::optional<std::filesystem::path> path = path_of_uri(response[1].find("uris")[0].text);
  return path ? FileDialogAnswer{Kind::chosen, *path} : FileDialogAnswer{Kind::failed};
}

/// `portal` is the unique name of the service that took the request, and `handle` the request's object.
FileDialogAnswer await_response(SessionBus& bus, const std::string& portal, const std::string& handle) {
  const double start = now();
  bool back_end_died = false;
  while (const std::optional<BusMessage> signal = bus.next_signal()) {
    if (signal->peer == portal && signal->path == handle && signal->member == "Response")
      return answer_in(signal->arguments, back_end_died || now() < start + quickest_dismissal);
    if (signal->peer != bus_service || signal->member != "NameOwnerChanged") continue;
    const std::string& old_owner = signal->arguments[1].text;
    if (old_owner == portal) return {FileDialogAnswer::Kind::failed};
    back_end_died = back_end_died || !old_owner.empty();
  }
  bus.call({portal, handle, request_interface, "Close"});
  return {FileDialogAnswer::Kind::failed};
}

FileDialogAnswer ask_portal(const std::stop_token& stop, const std::string& address, const std::string& parent,
                            const FileDialogRequest& request) {
  using Kind = FileDialogRequest::Kind;
  SessionBus bus(address, stop);
  const std::uint32_t needed = request.kind == Kind::folder ? first_version_with_folders : 1;
  if (chooser_version(bus) < needed || !listen_to_portal(bus) || stop.stop_requested())
    return {FileDialogAnswer::Kind::failed};
  const std::optional<BusMessage> reply =
      bus.call({portal_service,
                portal_path,
                chooser_interface,
                request.kind == Kind::save ? "SaveFile" : "OpenFile",
                {.items{{"s", parent}, {"s", request.title}, portal_options(request)}}});
  if (!reply || reply->arguments[0].signature != "o") return {FileDialogAnswer::Kind::failed};
  return await_response(bus, reply->peer, reply->arguments[0].text);
}

class PortalDialog : public FileDialog {
 public:
  PortalDialog(const std::string& address, const FileDialogRequest& request)
      : thread_([this, address, request, parent = parent_handle()](const std::stop_token& stop) {
          promised_.set_value(ask_portal(stop, address, parent, request));
        }) {}

  std::optional<FileDialogAnswer> answer() const override {
    if (answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    return answer_.get();
  }

 private:
  std::promise<FileDialogAnswer> promised_;
  std::shared_future<FileDialogAnswer> answer_ = promised_.get_future();
  std::jthread thread_;
};

}  // namespace

std::unique_ptr<FileDialog> show_file_dialog(const FileDialogRequest& request) {
  const std::optional<std::string> address = SessionBus::address();
  return address ? std::make_unique<PortalDialog>(*address, request) : nullptr;
}

}  // namespace cellsmith::editor

#endif
#endif
