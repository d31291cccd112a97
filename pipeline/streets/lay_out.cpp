#include "pipeline/streets/lay_out.hpp"

#include "pipeline/streets/carriers.hpp"
#include "pipeline/streets/conflicts.hpp"
#include "pipeline/streets/corners.hpp"
#include "pipeline/streets/easing.hpp"
#include "pipeline/streets/graph.hpp"
#include "pipeline/streets/heights.hpp"
#include "pipeline/streets/intents.hpp"
#include "pipeline/streets/lights.hpp"
#include "pipeline/streets/rounding.hpp"

namespace bitumen {
namespace {

void mark_stations_near_slopes(const Contacts& contacts, Network& network) {
  contacts.for_each_pair([&](std::uint32_t segment, const Contact& contact) {
    const std::uint32_t other = contact.other;
    if (contact.relation != Relation::Level) return;
    if (std::min(network.lowest(segment), network.lowest(other)) ==
        std::max(network.highest(segment), network.highest(other)))
      return;
    for (const std::uint32_t station : {segment, segment + 1, other, other + 1})
      network.stations[station].near_slope = true;
  });
}

}  // namespace

Streets lay_out_streets(const Features& features, const Landform& landform, Faults& faults) {
  Network network = build_network(features);
  Contacts contacts(network);
  read_intents(features, network, contacts);
  const std::vector<Profile> profiles = natural_profiles(features, landform, network);
  solve_heights(features, profiles, contacts, network);
  round_crests(contacts, network);
  choose_carriers(features, profiles, contacts, network);
  Omissions omissions(features, network, contacts, faults);
  resolve_conflicts(features, network, contacts, omissions);
  for (const std::uint32_t segment : ease_surface(features, contacts, network)) omissions.add(segment, "too steep");
  omissions.apply();
  fit_ceilings(contacts, network);
  mark_stations_near_slopes(contacts, network);
  network.corners = round_corners(features, network, contacts);
  place_lights(features, network);
  return {std::move(network), std::move(contacts)};
}

}  // namespace bitumen
