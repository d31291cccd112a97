#include "pipeline/cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "formats/error.hpp"

namespace bitumen {
namespace {

constexpr const char* kWipeLine = "\r\x1b[K";

}  // namespace

void print_error(std::string_view message) { fmt::print(stderr, "error: {}\n", on_one_line(message)); }

void print_warning(std::string_view message) { fmt::print(stderr, "warning: {}\n", on_one_line(message)); }

ProgressLine::~ProgressLine() {
  if (shown_) std::fputs(kWipeLine, stderr);
}

void ProgressLine::show(std::string_view label, size_t done, size_t total) {
  constexpr size_t kBarWidth = 30;
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_ || isatty(STDERR_FILENO) == 0) return;
  next_ = now + kInterval;
  shown_ = true;
  fmt::print(stderr, "{}{}", kWipeLine, label);
  if (total == 0) return;
  fmt::print(stderr, " [{:<{}}] {}/{}", std::string(kBarWidth * done / total, '#'), kBarWidth, done, total);
}

}  // namespace bitumen
