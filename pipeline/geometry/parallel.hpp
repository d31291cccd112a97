#pragma once

#include <cstddef>
#include <functional>

namespace bitumen {

/// Runs `job(0)` to `job(count - 1)` on all allowed threads, starting them in order: put the longest first.
void in_parallel(size_t count, const std::function<void(size_t)>& job);

}  // namespace bitumen
