#pragma once

#include <memory_resource>
#include <optional>
#include <vector>

#include "pipeline/osm/elements.hpp"

namespace bitumen {

struct RawNode {
  std::int64_t id = 0;
  Location at;
};

struct TaggedNode : Element {
  Location at;
};

struct RawWay : Element {
  std::span<const std::int64_t> nodes;
};

struct MemberWay {
  std::int64_t id = 0;
  Role role = Role::Outer;
};

struct RawRelation : Element {
  std::span<const MemberWay> ways;
};

/// The objects of an extract in memory. After `settle`, each list is sorted by id and has no duplicates.
class Extract : public ElementSink {
 public:
  /// Adding more than `most_objects` throws `TooManyObjects`.
  explicit Extract(size_t most_objects) : most_objects_(most_objects) {}

  void bounds(const GeoBounds& box) override;
  void node(const Element& element, Location at) override;
  void way(const Element& element, std::span<const std::int64_t> nodes) override;
  void relation(const Element& element, std::span<const Member> members) override;
  void settle();

  [[nodiscard]] const std::optional<GeoBounds>& header_bounds() const { return bounds_; }
  [[nodiscard]] std::span<const TaggedNode> tagged_nodes() const { return tagged_nodes_; }
  [[nodiscard]] std::span<const RawWay> ways() const { return ways_; }
  [[nodiscard]] std::span<const RawRelation> relations() const { return relations_; }

  /// Null if the extract lacks it. The search is quick where `near`, an earlier result or null, has a similar id.
  [[nodiscard]] const RawNode* find_node(std::int64_t id, const RawNode* near) const;
  [[nodiscard]] const RawWay* find_way(std::int64_t id) const;

 private:
  template <class Item>
  std::span<const Item> keep(std::span<const Item> items);
  Element keep(const Element& element);
  void count_object();

  std::pmr::monotonic_buffer_resource arena_;
  size_t most_objects_;
  size_t objects_ = 0;
  std::optional<GeoBounds> bounds_;
  std::vector<RawNode> nodes_;
  std::vector<std::int64_t> block_starts_;  ///< the id of the first node in each block, which fit in the cache
  std::vector<TaggedNode> tagged_nodes_;
  std::vector<RawWay> ways_;
  std::vector<RawRelation> relations_;
};

}  // namespace bitumen
