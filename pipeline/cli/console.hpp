#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>

namespace bitumen {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, BadUsage = 2 };

void print_error(std::string_view message);
void print_warning(std::string_view message);

/// One line of stderr that is rewritten as work goes on, and wiped at the end. It shows only on a terminal, and only
/// once the work has proved long. Safe to share between threads.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  /// With a bar, unless `total` is 0.
  void show(std::string_view label, size_t done, size_t total);

 private:
  static constexpr std::chrono::milliseconds kInterval{100};

  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now() + kInterval;
  bool shown_ = false;
};

}  // namespace bitumen
