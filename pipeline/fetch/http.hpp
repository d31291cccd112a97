#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <thread>

namespace bitumen {

struct HttpSettings {
  static constexpr size_t kMegabyte = 1'000'000;

  /// How long the server may be silent. Overpass says nothing while it works.
  std::chrono::seconds timeout{180};
  size_t most_bytes = 500 * kMegabyte;  ///< of one reply, once unpacked
  /// `total` is 0 where the server does not say.
  std::function<void(size_t done, size_t total)> progress = [](size_t, size_t) {};
  /// Called with the reason before each new attempt.
  std::function<void(std::string_view why, std::chrono::seconds)> wait =
      [](std::string_view, std::chrono::seconds time) { std::this_thread::sleep_for(time); };
};

struct HttpRequest {
  std::string url;
  std::string form_data;  ///< if not empty, it is posted as the form field `data`
};

struct HttpReply {
  static constexpr long kOk = 200;
  static constexpr long kBadRequest = 400;

  long status = 0;
  std::string body;
  std::string error;  ///< the OSM API's `Error` header
  std::chrono::seconds retry_after{0};

  /// The status and what the server says of it, on one line.
  [[nodiscard]] std::string complaint() const;
};

/// Sends a request, and again after a wait while the server says that it is busy. Throws `DataError` with the cause
/// if no whole reply comes.
HttpReply send(const HttpRequest& request, const HttpSettings& settings);

/// Throws `DataError` unless the reply is a success.
std::string body_of(HttpReply reply);

}  // namespace bitumen
