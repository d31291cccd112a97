#include "pipeline/parallel/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <exception>
#include <vector>

namespace bitumen {

void with_threads(int threads, const std::function<void()>& work) {
  if (threads == 0) return work();
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(work);
}

void side_by_side(const std::function<void()>& first, const std::function<void()>& second) {
  for_each_in_parallel(2, [&](size_t index) { (index == 0 ? first : second)(); });
}

void for_each_in_parallel(size_t count, const std::function<void(size_t)>& job) {
  // Were TBB to see an exception, it would cut short the loops inside other jobs, which would carry on with half a
  // result. This way, too, the error that is reported does not depend on timing.
  std::vector<std::exception_ptr> errors(count);
  // TBB would halve the range, and leave the second job waiting behind the first.
  std::atomic<size_t> next = 0;
  const auto guarded_job = [&](size_t /*turn*/) {
    const size_t index = next++;
    try {
      job(index);
    } catch (...) {
      errors[index] = std::current_exception();
    }
  };
  tbb::parallel_for(size_t{0}, count, guarded_job, tbb::simple_partitioner());
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

void for_each_in_batches(size_t count, const std::function<void(size_t)>& job, size_t jobs_per_batch) {
  for_each_in_parallel((count + jobs_per_batch - 1) / jobs_per_batch, [&](size_t batch) {
    for (size_t index = batch * jobs_per_batch; index < count && index < (batch + 1) * jobs_per_batch; ++index)
      job(index);
  });
}

void undisturbed(const std::function<void()>& work) { tbb::this_task_arena::isolate(work); }

}  // namespace bitumen
