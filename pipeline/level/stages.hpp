#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <string_view>
#include <vector>

namespace bitumen {

/// Stages may overlap.
struct StageTime {
  std::string_view name;
  double start_seconds = 0;
  double seconds = 0;
};

/// Hears that a stage has done `done` of its `total` jobs; `total` is 0 as a stage starts. Called from any thread.
using ProgressListener = std::function<void(std::string_view stage, size_t done, size_t total)>;

/// Times the stages of one build, and tells a listener of them.
class Stages {
 public:
  explicit Stages(ProgressListener listener) : listener_(std::move(listener)) {}

  /// Returns what `work` does. `name` is a literal.
  template <class Work>
  auto run(std::string_view name, Work&& work) {
    const Stopwatch stopwatch(*this, name);
    return work();
  }

  /// Runs `job` for each index below `count`, in parallel.
  void run_each(std::string_view name, size_t count, const std::function<void(size_t)>& job);

  [[nodiscard]] double elapsed_seconds() const;
  /// In the order of starting. Call it once all have ended.
  [[nodiscard]] const std::vector<StageTime>& times() const { return times_; }

 private:
  class Stopwatch {
   public:
    Stopwatch(Stages& stages, std::string_view name);
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;
    ~Stopwatch();

   private:
    Stages& stages_;
    size_t index_ = 0;
  };

  ProgressListener listener_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  std::vector<StageTime> times_;
};

}  // namespace bitumen
