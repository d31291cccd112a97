#include "pipeline/streets/surface.hpp"

namespace bitumen {

double surface_height(const Network& network, const Contacts& contacts, Vec2 p, std::uint32_t segment) {
  return surface_heights<1>(network, contacts, {p}, segment)[0];
}

std::vector<Leeway> leeways_of(const Network& network, const Contacts& contacts,
                               std::span<const std::uint32_t> shared) {
  constexpr double kFullClearance = kHeadroom + kDeckThickness;
  constexpr double kSpareWhenTight = 0.15;
  constexpr double kJustUnderHalf = 0.49;
  std::vector<Leeway> leeways(shared.size());
  contacts.for_each_pair([&](std::uint32_t segment, const Contact& contact) {
    const auto [upper, lower] = network.by_height(segment, contact.other);
    const double gap = network.lowest(upper) - network.highest(lower);
    if (gap < kLeastClearance || (!contact.stacked() && overlap_of(network, segment, contact) != Overlap::Core)) return;
    const double spare =
        std::max(gap - kFullClearance, std::min(kSpareWhenTight, gap - kLeastClearance)) * kJustUnderHalf;
    for (const std::uint32_t end : {0U, 1U}) {
      Leeway& above = leeways[shared[upper + end]];
      Leeway& below = leeways[shared[lower + end]];
      above.low = std::max(above.low, network.lowest(upper) - spare);
      below.high = std::min(below.high, network.highest(lower) + spare);
    }
  });
  return leeways;
}

}  // namespace bitumen
