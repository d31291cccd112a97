#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace bitumen {

/// Bad data or a failed check: exit status 1. The message is one line that names the file and the cause.
struct DataError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A command line that makes no sense: exit status 2.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Messages quote files and map data, whose control characters must not reach a terminal.
std::string on_one_line(std::string_view text);

/// The one line that a user sees of any failure.
std::string message_of(const std::exception& error);

}  // namespace bitumen
