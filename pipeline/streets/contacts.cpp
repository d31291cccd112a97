#include "pipeline/streets/contacts.hpp"

#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

/// A strand is longer than this many times the straight line only where it turns back on itself.
constexpr double kLeastDetour = 1.5;

bool follows(const Station& first, const Station& later) {
  return later.along - first.along <= kLeastDetour * glm::distance(first.at, later.at);
}

/// The contacts of one segment with those after it.
void find_later(const Network& network, const BoxIndex& index, std::uint32_t segment,
                std::vector<std::pair<std::uint32_t, Contact>>& found) {
  const Station& a = network.stations[segment];
  const Station& b = network.stations[segment + 1];
  const auto first = std::ssize(found);
  index.for_each_unordered(network.bounds(segment).grown(kContactMargin), [&](std::uint32_t other) {
    if (other <= segment) return;
    const Station& c = network.stations[other];
    const Station& d = network.stations[other + 1];
    if (a.strand == c.strand && follows(b, c) && follows(a, d)) return;
    const Approach approach = closest_approach(a.at, b.at, c.at, d.at);
    if (approach.distance > network.reach(segment) + network.reach(other) + kContactMargin) return;
    found.emplace_back(segment, Contact{other, static_cast<float>(approach.distance),
                                        static_cast<float>(approach.first), static_cast<float>(approach.second)});
  });
  std::ranges::sort(found.begin() + first, found.end(), {}, [](const auto& pair) { return pair.second.other; });
}

Relation mirrored(Relation relation) {
  if (relation == Relation::Over) return Relation::Under;
  return relation == Relation::Under ? Relation::Over : relation;
}

}  // namespace

Overlap overlap_of(const Network& network, std::uint32_t segment, const Contact& contact) {
  const double room = contact.distance - kWallGap;
  const double own_least = least_half_width(network.mode(segment));
  const double other_least = least_half_width(network.mode(contact.other));
  if (room < own_least + other_least) return Overlap::Core;
  const Offset own = offset_from(network, segment, network.point(contact.other, contact.other_fraction));
  const Offset other = offset_from(network, contact.other, network.point(segment, contact.own_fraction));
  if (room < std::max(own.road, own_least) + std::max(other.road, other_least)) return Overlap::Lanes;
  return room < network.reach(segment) + network.reach(contact.other) ? Overlap::Verge : Overlap::None;
}

Contacts::Contacts(const Network& network) {
  const auto count = static_cast<std::uint32_t>(network.stations.size());
  const BoxIndex index = index_segments(network);
  const auto batches = fill_batches<std::pair<std::uint32_t, Contact>>(count, [&](std::uint32_t segment, auto& found) {
    if (network.starts_segment(segment)) find_later(network, index, segment, found);
  });
  contacts_ = {count, [&](const auto& add) {
                 for (const auto& pairs : batches) {
                   for (const auto& [segment, contact] : pairs) {
                     add(segment, contact);
                     add(contact.other, {segment, contact.distance, contact.other_fraction, contact.own_fraction});
                   }
                 }
               }};
}

void Contacts::relate(std::uint32_t segment, const Contact& contact, Relation relation) {
  if (contact.relation == relation) return;
  relation_of(contact) = relation;
  relation_of(*between(contact.other, segment)) = mirrored(relation);
}

void Contacts::prune(const Network& network) {
  contacts_ = {contacts_.size(), [&](const auto& add) {
                 network.for_each_segment([&](std::uint32_t segment) {
                   for (const Contact& contact : of(segment)) {
                     if (network.starts_segment(contact.other)) add(segment, contact);
                   }
                 });
               }};
}

}  // namespace bitumen
