#include "pipeline/osm/extract.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <tuple>

namespace bitumen {
namespace {

constexpr size_t kNodesPerBlock = 32;

/// Sorts by id. Of objects with one id, keeps the first of those with the greatest rank.
template <class Object, class Rank>
void sort_unique(std::vector<Object>& objects, const Rank& rank) {
  const auto out_of_order = [](const Object& a, const Object& b) { return a.id >= b.id; };
  if (std::adjacent_find(objects.begin(), objects.end(), out_of_order) == objects.end()) return;
  std::stable_sort(objects.begin(), objects.end(),
                   [&](const Object& a, const Object& b) { return a.id != b.id ? a.id < b.id : rank(a) > rank(b); });
  const auto same = [](const Object& a, const Object& b) { return a.id == b.id; };
  objects.erase(std::unique(objects.begin(), objects.end(), same), objects.end());
}

/// Overpass repeats objects without their tags, and merged files may hold two versions.
std::tuple<std::uint32_t, size_t> fullness(const Element& element) { return {element.version, element.tags.size()}; }

/// The last of some sorted items whose id is at most `id`, or else the first. Ids are looked up in no order that a
/// processor could predict, so this is written without a branch on them.
template <class Item, class IdOf>
const Item& last_up_to(std::span<const Item> items, std::int64_t id, const IdOf& id_of) {
  size_t first = 0;
  for (size_t count = items.size(); count > 1; count -= count / 2) {
    first += std::invoke(id_of, items[first + count / 2]) <= id ? count / 2 : 0;
  }
  return items[first];
}

template <class Object>
const Object* find_id(std::span<const Object> objects, std::int64_t id) {
  if (objects.empty()) return nullptr;
  const Object& found = last_up_to(objects, id, &Object::id);
  return found.id == id ? &found : nullptr;
}

}  // namespace

template <class Item>
std::span<const Item> Extract::keep(std::span<const Item> items) {
  if (items.empty()) return {};
  auto* copy = static_cast<Item*>(arena_.allocate(items.size_bytes(), alignof(Item)));
  std::uninitialized_copy(items.begin(), items.end(), copy);
  return {copy, items.size()};
}

Element Extract::keep(const Element& element) {
  const std::span<const char> tags = keep(std::span(element.tags));
  return {element.id, element.version, {tags.data(), tags.size()}};
}

void Extract::count_object() {
  if (++objects_ <= most_objects_) return;
  throw TooManyObjects(
      fmt::format("has over {} million objects; choose a smaller part of it with --bbox", most_objects_ / 1'000'000));
}

void Extract::bounds(const GeoBounds& box) {
  // An editor's file has one box for each download.
  const GeoBounds before = bounds_.value_or(box);
  bounds_ = {std::min(before.west, box.west), std::min(before.south, box.south), std::max(before.east, box.east),
             std::max(before.north, box.north)};
}

void Extract::node(const Element& element, Location at) {
  count_object();
  nodes_.push_back({element.id, at});
  if (!element.tags.empty()) tagged_nodes_.push_back({keep(element), at});
}

void Extract::way(const Element& element, std::span<const std::int64_t> nodes) {
  count_object();
  ways_.push_back({keep(element), keep(nodes)});
}

void Extract::relation(const Element& element, std::span<const Member> members) {
  count_object();
  std::vector<MemberWay> ways;
  for (const Member& member : members) {
    const Role role = role_named(member.role);
    if (member.id.type == OsmType::Way && role != Role::Other) ways.push_back({member.id.number, role});
  }
  relations_.push_back({keep(element), keep(std::span<const MemberWay>(ways))});
}

void Extract::settle() {
  sort_unique(nodes_, [](const RawNode& node) { return std::pair(node.at.x, node.at.y); });
  block_starts_.clear();
  for (size_t i = 0; i < nodes_.size(); i += kNodesPerBlock) block_starts_.push_back(nodes_[i].id);
  sort_unique(tagged_nodes_, fullness);
  sort_unique(ways_, [](const RawWay& way) { return std::pair(fullness(way), way.nodes.size()); });
  sort_unique(relations_, fullness);
}

const RawNode* Extract::find_node(std::int64_t id, const RawNode* near) const {
  const std::span<const RawNode> all = nodes_;
  const auto block_from = [&](size_t first) {
    return all.subspan(first, std::min(kNodesPerBlock, all.size() - first));
  };
  if (all.empty()) return nullptr;
  if (near != nullptr) {
    // The nodes of a way were mostly drawn together, so their ids are close.
    const size_t place = near - all.data();
    const std::span<const RawNode> nearby = block_from(place - std::min(place, kNodesPerBlock / 2));
    if (nearby.front().id <= id && id <= nearby.back().id) return find_id(nearby, id);
  }
  const size_t block = &last_up_to(std::span(block_starts_), id, std::identity()) - block_starts_.data();
  return find_id(block_from(block * kNodesPerBlock), id);
}

const RawWay* Extract::find_way(std::int64_t id) const { return find_id(ways(), id); }

}  // namespace bitumen
