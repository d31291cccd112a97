#pragma once

#include <stdexcept>

namespace bitumen {

/// Bad data or a failed check: exit status 1. The message is one line that names the file and the cause.
struct DataError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A command line that makes no sense: exit status 2.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace bitumen
