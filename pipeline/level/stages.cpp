#include "pipeline/level/stages.hpp"

#include <atomic>

#include "pipeline/parallel/parallel.hpp"

namespace bitumen {

Stages::Stopwatch::Stopwatch(Stages& stages, std::string_view name) : stages_(stages) {
  stages.listener_(name, 0, 0);
  const std::scoped_lock lock(stages.mutex_);
  index_ = stages.times_.size();
  stages.times_.push_back({name, stages.elapsed_seconds()});
}

Stages::Stopwatch::~Stopwatch() {
  const std::scoped_lock lock(stages_.mutex_);
  StageTime& time = stages_.times_[index_];
  time.seconds = stages_.elapsed_seconds() - time.start_seconds;
}

void Stages::run_each(std::string_view name, size_t count, const std::function<void(size_t)>& job) {
  const Stopwatch stopwatch(*this, name);
  std::atomic<size_t> done = 0;
  for_each_in_parallel(count, [&](size_t index) {
    job(index);
    listener_(name, ++done, count);
  });
}

double Stages::elapsed_seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace bitumen
