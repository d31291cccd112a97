#include "pipeline/geometry/parallel.hpp"

#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <atomic>

namespace bitumen {

void in_parallel(size_t count, const std::function<void(size_t)>& job) {
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    for (size_t i = next++; i < count; i = next++) job(i);
  };
  tbb::task_group workers;
  const auto threads = static_cast<size_t>(tbb::this_task_arena::max_concurrency());
  for (size_t i = 1; i < std::min(count, threads); ++i) workers.run(work);
  workers.run_and_wait(work);
}

}  // namespace bitumen
