#pragma once

#include <cstddef>
#include <functional>

namespace bitumen {

/// Runs `work` with that many threads for all that it does in parallel; 0 means one for each core.
void with_threads(int threads, const std::function<void()>& work);

void side_by_side(const std::function<void()>& first, const std::function<void()>& second);

/// Calls `job` with each index below `count`, in any order.
void for_each_in_parallel(size_t count, const std::function<void(size_t)>& job);

/// The same, for jobs so small that each thread should take many at a time.
void for_each_in_batches(size_t count, const std::function<void(size_t)>& job);

/// Runs `work` so that its thread, while waiting on the loops inside, takes on no job from outside. Work that holds a
/// lock needs this, lest it come to wait for another.
void undisturbed(const std::function<void()>& work);

}  // namespace bitumen
