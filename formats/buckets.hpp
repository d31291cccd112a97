#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace bitumen {

/// Numbered lists that lie one after another in a single array. Each keeps the order in which it was filled.
template <class Item>
class Buckets {
 public:
  Buckets() = default;

  /// Calls `fill(add)` twice, to count and then to store. Both times it must make the same calls of `add(bucket,
  /// item)`.
  template <class Fill>
  Buckets(size_t count, const Fill& fill) : starts_(count + 2) {
    fill([&](size_t bucket, const Item& /*item*/) { ++starts_[bucket + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    items_.resize(starts_.back());
    fill([&](size_t bucket, const Item& item) { items_[starts_[bucket + 1]++] = item; });
    starts_.pop_back();
  }

  /// Lists that come in order can be filled in one pass.
  void open() { starts_.push_back(starts_.back()); }
  void add_to_last(const Item& item) {
    items_.push_back(item);
    ++starts_.back();
  }

  [[nodiscard]] size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] std::span<const Item> operator[](size_t bucket) const { return from_to(bucket, bucket); }
  [[nodiscard]] std::span<Item> operator[](size_t bucket) {
    return items().subspan(starts_[bucket], starts_[bucket + 1] - starts_[bucket]);
  }
  /// The items of a run of buckets, inclusive.
  [[nodiscard]] std::span<const Item> from_to(size_t first, size_t last) const {
    return {items_.data() + starts_[first], items_.data() + starts_[last + 1]};
  }
  [[nodiscard]] std::span<const Item> items() const { return items_; }
  [[nodiscard]] std::span<Item> items() { return items_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(starts_, items_);
  }

 private:
  std::vector<std::uint32_t> starts_{0};
  std::vector<Item> items_;
};

}  // namespace bitumen
