#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <vector>

namespace bitumen {

/// Runs `work` with that many threads for all that it does in parallel; 0 means one for each core.
void with_threads(int threads, const std::function<void()>& work);

void side_by_side(const std::function<void()>& first, const std::function<void()>& second);

/// Calls `job` with each index below `count`. The jobs start in that order, so the longest should come first.
void for_each_in_parallel(size_t count, const std::function<void(size_t)>& job);

inline constexpr size_t kJobsPerBatch = 256;

/// The same, for jobs so small that each thread should take many at a time.
void for_each_in_batches(size_t count, const std::function<void(size_t)>& job, size_t jobs_per_batch = kJobsPerBatch);

/// Calls `add(index, items)` in the same way, and returns what each batch of calls adds, in the order of the indices.
template <class Item, class Add>
std::vector<std::vector<Item>> fill_batches(size_t count, const Add& add, size_t jobs_per_batch = kJobsPerBatch) {
  std::vector<std::vector<Item>> batches((count + jobs_per_batch - 1) / jobs_per_batch);
  for_each_in_batches(
      count, [&](size_t index) { add(index, batches[index / jobs_per_batch]); }, jobs_per_batch);
  return batches;
}

/// The same as one list.
template <class Item, class Add>
std::vector<Item> gather_in_batches(size_t count, const Add& add, size_t jobs_per_batch = kJobsPerBatch) {
  std::vector<std::vector<Item>> batches = fill_batches<Item>(count, add, jobs_per_batch);
  size_t total = 0;
  for (const std::vector<Item>& batch : batches) total += batch.size();
  std::vector<Item> items;
  items.reserve(total);
  for (std::vector<Item>& batch : batches) std::ranges::move(batch, std::back_inserter(items));
  return items;
}

/// Runs `work` so that its thread, while waiting on the loops inside, takes on no job from outside. Work that holds a
/// lock needs this, lest it come to wait for another.
void undisturbed(const std::function<void()>& work);

}  // namespace bitumen
