#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <utility>

#include "pipeline/level/digest.hpp"

namespace bitumen {

/// Results that one build keeps for the next, each under a digest of all that it was made from. Safe to share between
/// threads.
class BuildCache {
 public:
  /// What `make` returned when it was last called with this key, which must tell it from values of other types.
  template <class Make>
  auto recall(const Digest& key, const Make& make) -> decltype(make()) {
    using Value = decltype(make());
    if (const std::shared_ptr<const void> kept = find(key)) return *static_cast<const Value*>(kept.get());
    const auto made = std::make_shared<const Value>(make());
    const std::scoped_lock lock(mutex_);
    used_[key] = made;
    return *made;
  }

  /// Forgets all that has not been recalled since the last call.
  void forget_unused() { earlier_ = std::exchange(used_, {}); }

 private:
  std::shared_ptr<const void> find(const Digest& key) {
    const std::scoped_lock lock(mutex_);
    used_.insert(earlier_.extract(key));
    const auto found = used_.find(key);
    return found == used_.end() ? nullptr : found->second;
  }

  std::mutex mutex_;
  std::map<Digest, std::shared_ptr<const void>> used_, earlier_;
};

}  // namespace bitumen
