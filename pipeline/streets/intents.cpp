#include "pipeline/streets/intents.hpp"

namespace bitumen {
namespace {

/// How many segments past its core a junction or a crossing still decides.
constexpr int kFringeSteps = 5;
/// This many segments from every bridge, tunnel and layer, ways that come near each other are simply level.
constexpr int kLayeredSteps = 2 * kFringeSteps + 2;
constexpr float kTouching = 0.03F;

struct Pair {
  std::uint32_t segment = 0;
  const Contact* contact = nullptr;
};

class IntentReader {
 public:
  IntentReader(const Features& features, const Network& network, Contacts& contacts)
      : features_(features), network_(network), contacts_(contacts) {}

  void read() {
    const std::vector<bool> layered =
        network_.within_steps(kLayeredSteps, [&](std::uint32_t segment) { return rank(segment) != 0; });
    contacts_.relate_all(Relation::Level, [&](std::uint32_t a, std::uint32_t b) { return !layered[a] && !layered[b]; });
    std::vector<Pair> front = meetings_and_crossings();
    spread_through_cores(front, 0);
    contacts_.for_each_pair([&](std::uint32_t segment, const Contact& contact) {
      if (!decided(contact) && is_core({segment, &contact})) decide_patch({segment, &contact}, front);
    });
    size_t next = 0;
    for (int step = 0; step < kFringeSteps; ++step) {
      for (const size_t end = front.size(); next < end; ++next) spread(front[next], false, front);
    }
    contacts_.for_each_pair([&](std::uint32_t segment, const Contact& contact) {
      if (!decided(contact)) {
        decide({segment, &contact}, rank(segment) == rank(contact.other) ? Relation::Level : Relation::Beside);
      }
    });
  }

 private:
  [[nodiscard]] int rank(std::uint32_t segment) const { return rank_of(way_of(features_, network_, segment)); }

  [[nodiscard]] Relation by_rank(Pair pair) const {
    const int rise = rank(pair.segment) - rank(pair.contact->other);
    if (rise == 0) return Relation::Level;
    return rise > 0 ? Relation::Over : Relation::Under;
  }

  [[nodiscard]] bool is_core(Pair pair) const {
    return pair.contact->distance - kWallGap <
           least_half_width(network_.mode(pair.segment)) + least_half_width(network_.mode(pair.contact->other));
  }

  /// Ways of different modes share no junction, so there the same point has to do.
  [[nodiscard]] bool meet(std::uint32_t segment, std::uint32_t other) const {
    if (other == segment + 1) return true;
    const bool one_mode = network_.mode(segment) == network_.mode(other);
    for (const std::uint32_t a : {segment, segment + 1}) {
      for (const std::uint32_t b : {other, other + 1}) {
        const std::uint32_t junction = network_.junction_at(a);
        if (one_mode ? junction != kNone && junction == network_.junction_at(b)
                     : network_.stations[a].at == network_.stations[b].at) {
          return true;
        }
      }
    }
    return false;
  }

  /// A pair starts with the relation `Beside`, which only the last step gives.
  static bool decided(const Contact& contact) { return contact.relation != Relation::Beside; }

  void decide(Pair pair, Relation relation) { contacts_.relate(pair.segment, *pair.contact, relation); }

  std::vector<Pair> meetings_and_crossings() {
    std::vector<Pair> found;
    found.reserve(contacts_.size() / 2);
    contacts_.for_each_pair([&](std::uint32_t segment, const Contact& contact) {
      if (decided(contact) || contact.distance > kTouching) return;
      const Pair pair{segment, &contact};
      const bool met = meet(segment, contact.other);
      if (!met && contact.distance > 0) return;
      decide(pair, met ? Relation::Level : by_rank(pair));
      found.push_back(pair);
    });
    return found;
  }

  /// Hands a pair's relation on to the undecided pairs one segment further along either way.
  void spread(Pair from, bool cores_only, std::vector<Pair>& front) {
    const auto offer = [&](std::uint32_t segment, std::uint32_t other) {
      const Pair pair{segment, contacts_.between(segment, other)};
      if (pair.contact == nullptr || decided(*pair.contact) || (cores_only && !is_core(pair))) return;
      decide(pair, from.contact->relation);
      front.push_back(pair);
    };
    network_.for_each_adjacent(from.segment, [&](std::uint32_t next) { offer(next, from.contact->other); });
    network_.for_each_adjacent(from.contact->other, [&](std::uint32_t next) { offer(from.segment, next); });
  }

  void spread_through_cores(std::vector<Pair>& front, size_t next) {
    for (; next < front.size(); ++next) spread(front[next], true, front);
  }

  /// Ways that run along each other without meeting or crossing go by the layers of most of that stretch.
  void decide_patch(Pair seed, std::vector<Pair>& front) {
    const size_t first = front.size();
    decide(seed, Relation::Level);
    front.push_back(seed);
    spread_through_cores(front, first);
    const std::span<const Pair> patch = std::span(front).subspan(first);
    const auto votes = [&](Relation relation) {
      return std::count_if(patch.begin(), patch.end(), [&](Pair pair) { return by_rank(pair) == relation; });
    };
    const Relation winner = std::max({Relation::Level, Relation::Over, Relation::Under},
                                     [&](Relation a, Relation b) { return votes(a) < votes(b); });
    for (const Pair pair : patch) decide(pair, winner);
  }

  const Features& features_;
  const Network& network_;
  Contacts& contacts_;
};

}  // namespace

int rank_of(const Way& way) {
  return 3 * way.layer + static_cast<int>(way.structure == Structure::Bridge) -
         static_cast<int>(way.structure == Structure::Tunnel);
}

void read_intents(const Features& features, const Network& network, Contacts& contacts) {
  IntentReader(features, network, contacts).read();
}

}  // namespace bitumen
