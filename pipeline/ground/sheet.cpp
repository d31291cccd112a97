#include "pipeline/ground/sheet.hpp"

#include <set>

namespace bitumen {
namespace {

/// Mitres and rounded corners reach a little past a segment's own box.
constexpr double kMitreReach = 3;
constexpr double kOnEdge = 0.05;

/// Calls `visit(other)` for each segment that shares a surface with this one.
template <class Visit>
void for_each_level(const Site& site, std::uint32_t segment, const Visit& visit) {
  // Round a bend, a strand overlaps itself for as long as it is wide, and those segments are not listed as contacts.
  const Run near = site.network().around(segment, 2 * site.network().reach(segment));
  for (std::uint32_t other = near.first; other < near.last; ++other) visit(other);
  for (const Contact& contact : site.contacts().of(segment)) {
    if (contact.relation == Relation::Level) visit(contact.other);
  }
}

/// A sheet of bridges or tunnels as it fills.
struct Deck {
  Carrier carrier = Carrier::Bridge;
  std::set<std::uint32_t> members;
  std::set<std::uint32_t> context;
};

bool stacked_with(const Site& site, std::uint32_t segment, const std::set<std::uint32_t>& others) {
  const std::span<const Contact> contacts = site.contacts().of(segment);
  return std::any_of(contacts.begin(), contacts.end(),
                     [&](const Contact& c) { return c.stacked() && others.contains(c.other); });
}

/// A sheet's context is drawn into its plan too, so that must not lie over or under a member either.
bool fits(const Site& site, const Deck& deck, std::uint32_t segment) {
  if (deck.carrier != site.network().stations[segment].carrier) return false;
  bool clash = stacked_with(site, segment, deck.members) || stacked_with(site, segment, deck.context);
  for_each_level(site, segment, [&](std::uint32_t other) { clash = clash || stacked_with(site, other, deck.members); });
  return !clash;
}

std::vector<Deck> decks_of(const Site& site, std::span<const std::uint32_t> segments) {
  std::vector<Deck> decks;
  size_t last = 0;
  for (const std::uint32_t segment : segments) {
    if (last == decks.size() || !decks[last].members.contains(segment - 1) || !fits(site, decks[last], segment)) {
      last = 0;
      while (last < decks.size() && !fits(site, decks[last], segment)) ++last;
      if (last == decks.size()) decks.push_back({site.network().stations[segment].carrier, {}, {}});
    }
    decks[last].members.insert(segment);
    for_each_level(site, segment, [&](std::uint32_t other) { decks[last].context.insert(other); });
  }
  return decks;
}

}  // namespace

std::vector<Sheet> sheets_of(const Site& site, const Box& box) {
  std::vector<Sheet> sheets(1);
  std::vector<std::uint32_t> off_ground;
  for (const std::uint32_t segment : site.keep_clear().segments().find(box.grown(kMitreReach))) {
    (site.network().stations[segment].carrier == Carrier::Ground ? sheets[0].segments : off_ground).push_back(segment);
  }
  const std::vector<Deck> decks = decks_of(site, off_ground);
  std::set<std::uint32_t> beside_ground;
  for (const std::uint32_t segment : off_ground) {
    for_each_level(site, segment, [&](std::uint32_t other) {
      if (site.network().stations[other].carrier == Carrier::Ground) beside_ground.insert(segment);
    });
  }
  sheets[0].context.assign(beside_ground.begin(), beside_ground.end());
  for (auto deck = decks.begin(); deck != decks.end(); ++deck) {
    Sheet& sheet = sheets.emplace_back(Sheet{deck->carrier, {deck->members.begin(), deck->members.end()}, {}, {}});
    for (const std::uint32_t other : deck->context) {
      if (deck->members.contains(other)) continue;
      sheet.context.push_back(other);
      const bool senior = site.network().stations[other].carrier == Carrier::Ground ||
                          std::any_of(decks.begin(), deck, [&](const Deck& d) { return d.members.contains(other); });
      if (senior) sheet.senior.push_back(other);
    }
  }
  return sheets;
}

std::uint32_t segment_under(const Site& site, std::span<const std::uint32_t> candidates, Vec2 p) {
  constexpr double kFarthest = 24;
  if (candidates.empty()) return kNone;
  const Carrier carrier = site.network().stations[candidates.front()].carrier;
  struct Claim {
    Mode mode = Mode::Foot;
    double beyond = kInfinity;
    std::uint32_t segment = kNone;

    auto operator<=>(const Claim&) const = default;
  };
  Claim best;
  for (const double margin : {kOnEdge, kMitreReach, kFarthest}) {
    site.keep_clear().segments().for_each_unordered(Box{p, p}.grown(margin), [&](std::uint32_t segment) {
      if (site.network().stations[segment].carrier != carrier) return;
      const double beyond = offset_from(site.network(), segment, p).beyond_edge();
      // Where a path or a railway overlaps a street, the surface is the street's.
      const Claim claim{beyond < kOnEdge ? site.network().mode(segment) : Mode::Foot, beyond, segment};
      if (claim < best && std::ranges::binary_search(candidates, segment)) best = claim;
    });
    if (best.beyond <= margin) break;
  }
  return best.segment;
}

}  // namespace bitumen
