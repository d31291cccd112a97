#include "pipeline/streets/omissions.hpp"

namespace bitumen {
namespace {

/// Removes segments, and makes a dead end wherever that cuts a strand.
void remove(const std::vector<bool>& gone, Network& network) {
  std::vector<Strand> strands;
  std::vector<Junction> junctions;
  std::vector<std::uint32_t> renumbered(network.junctions.size(), kNone);
  const auto junction_at = [&](std::uint32_t station) {
    const std::uint32_t old = network.junction_at(station);
    if (old != kNone && renumbered[old] != kNone) return renumbered[old];
    junctions.push_back({network.stations[station].at, {}});
    const auto added = static_cast<std::uint32_t>(junctions.size() - 1);
    if (old != kNone) renumbered[old] = added;
    return added;
  };
  for (const Strand& strand : network.strands) {
    for (std::uint32_t first = strand.first; first < strand.last; ++first) {
      std::uint32_t last = first;
      while (last < strand.last && !gone[last]) ++last;
      if (last > first) strands.push_back({strand.mode, first, last, junction_at(first), junction_at(last)});
      first = last;
    }
  }
  for (Station& station : network.stations) station.strand = kNone;
  for (std::uint32_t i = 0; i < strands.size(); ++i) {
    for (std::uint32_t station = strands[i].first; station <= strands[i].last; ++station)
      network.stations[station].strand = i;
  }
  network.strands = std::move(strands);
  network.junctions = std::move(junctions);
  link_arms(network);
}

}  // namespace

Omissions::Omissions(const Features& features, Network& network, Contacts& contacts, Faults& faults)
    : features_(features), network_(network), contacts_(contacts), faults_(faults), gone_(network.stations.size()) {}

void Omissions::add(std::uint32_t segment, std::string why) {
  const Way& way = way_of(features_, network_, segment);
  if (!is_public(way.kind)) gone_[segment] = pending_ = true;
  if (!reported_.insert(way.id).second) return;
  faults_.push_back(
      {is_public(way.kind) ? FaultKind::Contradiction : FaultKind::WayGaveWay, {OsmType::Way, way.id}, std::move(why)});
}

void Omissions::apply() {
  if (!std::exchange(pending_, false)) return;
  remove(gone_, network_);
  contacts_.prune(network_);
}

}  // namespace bitumen
