#if !defined(_WIN32) && !defined(__APPLE__)

#include <dbus/dbus.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <utility>

#include "base/clock.hpp"
#include "base/system_library.hpp"
#include "editor/system/session_bus.hpp"

namespace cellsmith::editor {
namespace {

/// In seconds. The first is enough for the bus to start a service, and the second for one that runs to answer.
constexpr double reply_patience = 3;
constexpr double stopping_patience = 0.25;

constexpr int bus_wait_milliseconds = 40;

struct LibDbus : SystemLibrary {
  LibDbus() : SystemLibrary("libdbus-1.so.3") {}

  CELLSMITH_IMPORT(dbus_address_escape_value);
  CELLSMITH_IMPORT(dbus_connection_close);
  CELLSMITH_IMPORT(dbus_connection_open_private);
  CELLSMITH_IMPORT(dbus_connection_pop_message);
  CELLSMITH_IMPORT(dbus_connection_read_write);
  CELLSMITH_IMPORT(dbus_connection_send);
  CELLSMITH_IMPORT(dbus_connection_unref);
  CELLSMITH_IMPORT(dbus_free);
  CELLSMITH_IMPORT(dbus_message_get_interface);
  CELLSMITH_IMPORT(dbus_message_get_member);
  CELLSMITH_IMPORT(dbus_message_get_path);
  CELLSMITH_IMPORT(dbus_message_get_reply_serial);
  CELLSMITH_IMPORT(dbus_message_get_sender);
  CELLSMITH_IMPORT(dbus_message_get_type);
  CELLSMITH_IMPORT(dbus_message_iter_append_basic);
  CELLSMITH_IMPORT(dbus_message_iter_close_container);
  CELLSMITH_IMPORT(dbus_message_iter_get_arg_type);
  CELLSMITH_IMPORT(dbus_message_iter_get_basic);
  CELLSMITH_IMPORT(dbus_message_iter_get_signature);
  CELLSMITH_IMPORT(dbus_message_iter_init);
  CELLSMITH_IMPORT(dbus_message_iter_init_append);
  CELLSMITH_IMPORT(dbus_message_iter_next);
  CELLSMITH_IMPORT(dbus_message_iter_open_container);
  CELLSMITH_IMPORT(dbus_message_iter_recurse);
  CELLSMITH_IMPORT(dbus_message_new_method_call);
  CELLSMITH_IMPORT(dbus_message_unref);
  CELLSMITH_IMPORT(dbus_type_is_container);
  CELLSMITH_IMPORT(dbus_validate_utf8);
};

const LibDbus& libdbus() {
  static const LibDbus library;
  return library;
}

using OwnedMessage = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

OwnedMessage owned(DBusMessage* message) { return {message, libdbus().dbus_message_unref}; }

std::string text_or_empty(const char* text) { return text == nullptr ? "" : text; }

/// Frees what libdbus has allocated.
std::string taken_text(char* text) {
  std::string copy = text_or_empty(text);
  libdbus().dbus_free(text);
  return copy;
}

/// libdbus ends the process over a string that is not UTF-8, which a file's name need not be.
std::string sendable(std::string text) {
  if (libdbus().dbus_validate_utf8(text.c_str(), nullptr) == 0)
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte > 127; }, '_');
  return text;
}

void write_value(DBusMessageIter& to, const BusValue& value) {
  const LibDbus& bus = libdbus();
  const auto write_items = [&](int type, const char* signature) {
    DBusMessageIter inner;
    bus.dbus_message_iter_open_container(&to, type, signature, &inner);
    for (const char& byte : value.text) bus.dbus_message_iter_append_basic(&inner, DBUS_TYPE_BYTE, &byte);
    for (const BusValue& item : value.items) write_value(inner, item);
    bus.dbus_message_iter_close_container(&to, &inner);
  };
  const char code = value.signature.front();
  if (code == DBUS_TYPE_ARRAY) return write_items(code, &value.signature[1]);
  if (code == DBUS_TYPE_VARIANT) return write_items(code, value[0].signature.c_str());
  if (code == DBUS_STRUCT_BEGIN_CHAR) return write_items(DBUS_TYPE_STRUCT, nullptr);
  if (code == DBUS_DICT_ENTRY_BEGIN_CHAR) return write_items(DBUS_TYPE_DICT_ENTRY, nullptr);
  const std::string text = sendable(value.text);
  const char* const start = text.c_str();
  bus.dbus_message_iter_append_basic(&to, code,
                                     code == DBUS_TYPE_STRING ? static_cast<const void*>(&start) : &value.number);
}

/// A value of a type that nothing here asks for has only its signature.
std::vector<BusValue> read_values(DBusMessageIter& from) {
  const LibDbus& bus = libdbus();
  std::vector<BusValue> values;
  for (; bus.dbus_message_iter_get_arg_type(&from) != DBUS_TYPE_INVALID; bus.dbus_message_iter_next(&from)) {
    const int type = bus.dbus_message_iter_get_arg_type(&from);
    BusValue value{taken_text(bus.dbus_message_iter_get_signature(&from))};
    if (type == DBUS_TYPE_STRING || type == DBUS_TYPE_OBJECT_PATH) {
      const char* text = nullptr;
      bus.dbus_message_iter_get_basic(&from, &text);
      value.text = text_or_empty(text);
    } else if (type == DBUS_TYPE_UINT32 || type == DBUS_TYPE_BOOLEAN) {
      bus.dbus_message_iter_get_basic(&from, &value.number);
    } else if (bus.dbus_type_is_container(type) != 0) {
      DBusMessageIter inner;
      bus.dbus_message_iter_recurse(&from, &inner);
      value.items = read_values(inner);
    }
    values.push_back(std::move(value));
  }
  return values;
}

BusMessage read_message(DBusMessage* message) {
  const LibDbus& bus = libdbus();
  DBusMessageIter arguments;
  bus.dbus_message_iter_init(message, &arguments);
  return {text_or_empty(bus.dbus_message_get_sender(message)),
          text_or_empty(bus.dbus_message_get_path(message)),
          text_or_empty(bus.dbus_message_get_interface(message)),
          text_or_empty(bus.dbus_message_get_member(message)),
          {.items = read_values(arguments)}};
}

BusMessage to_the_bus(const char* member, std::vector<BusValue> arguments) {
  return {bus_service, DBUS_PATH_DBUS, bus_service, member, {.items = std::move(arguments)}};
}

}  // namespace

const BusValue& BusValue::operator[](size_t index) const {
  static const BusValue none;
  return index < items.size() ? items[index] : none;
}

const BusValue& BusValue::find(std::string_view key) const {
  const auto entry = std::ranges::find_if(items, [&](const BusValue& item) { return item[0].text == key; });
  return (*this)[entry - items.begin()][1][0];
}

std::optional<std::string> SessionBus::address() {
  const std::string named = text_or_empty(std::getenv("DBUS_SESSION_BUS_ADDRESS"));
  // Any other transport may start a program, or wait for a network.
  if (!named.empty()) return named.starts_with("unix:") && libdbus().loaded() ? std::optional(named) : std::nullopt;
  const std::filesystem::path socket = std::filesystem::path(text_or_empty(std::getenv("XDG_RUNTIME_DIR"))) / "bus";
  if (std::error_code ignored; !socket.is_absolute() || !is_socket(socket, ignored) || !libdbus().loaded())
    return std::nullopt;
  return "unix:path=" + taken_text(libdbus().dbus_address_escape_value(socket.c_str()));
}

SessionBus::SessionBus(const std::string& address, std::stop_token stop)
    : connection_(libdbus().dbus_connection_open_private(address.c_str(), nullptr)), stop_(std::move(stop)) {
  // dbus_bus_register does the same, but would wait for ever for a bus that hangs.
  if (connection_ != nullptr && !call(to_the_bus("Hello", {}))) libdbus().dbus_connection_close(connection_);
}

SessionBus::~SessionBus() {
  if (connection_ == nullptr) return;
  libdbus().dbus_connection_close(connection_);
  libdbus().dbus_connection_unref(connection_);
}

std::optional<BusMessage> SessionBus::call(const BusMessage& request) {
  const LibDbus& bus = libdbus();
  const OwnedMessage message = owned(bus.dbus_message_new_method_call(
      request.peer.c_str(), request.path.c_str(), request.interface.c_str(), request.member.c_str()));
  if (connection_ == nullptr || message == nullptr) return std::nullopt;
  DBusMessageIter arguments;
  bus.dbus_message_iter_init_append(message.get(), &arguments);
  for (const BusValue& argument : request.arguments.items) write_value(arguments, argument);
  dbus_uint32_t serial = 0;
  if (bus.dbus_connection_send(connection_, message.get(), &serial) == 0) return std::nullopt;
  for (double deadline = now() + reply_patience; now() < deadline && exchange();) {
    if (Reply reply = read_messages(serial); reply.arrived) return std::move(reply.message);
    if (stop_.stop_requested()) deadline = std::min(deadline, now() + stopping_patience);
  }
  return std::nullopt;
}

bool SessionBus::listen(const std::string& rule) { return call(to_the_bus("AddMatch", {{"s", rule}})).has_value(); }

std::optional<BusMessage> SessionBus::next_signal() {
  while (signals_.empty()) {
    if (stop_.stop_requested() || !exchange()) return std::nullopt;
    read_messages(0);
  }
  BusMessage signal = std::move(signals_.front());
  signals_.pop_front();
  return signal;
}

/// Sends and receives for a moment. Returns whether the bus is still there.
bool SessionBus::exchange() {
  return connection_ != nullptr && libdbus().dbus_connection_read_write(connection_, bus_wait_milliseconds) != 0;
}

/// Keeps the signals among all that has come, and picks out the reply to the call of that serial number.
SessionBus::Reply SessionBus::read_messages(std::uint32_t awaited) {
  const LibDbus& bus = libdbus();
  Reply reply;
  while (const OwnedMessage message = owned(bus.dbus_connection_pop_message(connection_))) {
    const int type = bus.dbus_message_get_type(message.get());
    if (type == DBUS_MESSAGE_TYPE_SIGNAL) {
      signals_.push_back(read_message(message.get()));
    } else if (bus.dbus_message_get_reply_serial(message.get()) == awaited) {
      reply.arrived = true;
      if (type == DBUS_MESSAGE_TYPE_METHOD_RETURN) reply.message = read_message(message.get());
    }
  }
  return reply;
}

}  // namespace cellsmith::editor

#endif
