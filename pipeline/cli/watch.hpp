#pragma once

#include <functional>

#include "pipeline/level/compile.hpp"

namespace bitumen {

/// Builds the level, and again each time that one of its files changes, until the program is stopped. A failure is
/// printed and waited out, unless the very first `read` fails.
[[noreturn]] void watch(const std::function<Spec()>& read, const std::function<void(const Spec&, BuildCache*)>& build);

}  // namespace bitumen
