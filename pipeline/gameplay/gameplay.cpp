#include "pipeline/gameplay/gameplay.hpp"

#include <fmt/core.h>

#include "pipeline/gameplay/battleground.hpp"
#include "pipeline/gameplay/bays.hpp"
#include "pipeline/gameplay/crash_junctions.hpp"
#include "pipeline/gameplay/drag_strip.hpp"
#include "pipeline/gameplay/furniture.hpp"
#include "pipeline/gameplay/lane_graph.hpp"
#include "pipeline/gameplay/parking.hpp"
#include "pipeline/gameplay/race_loop.hpp"
#include "pipeline/gameplay/racing_line.hpp"
#include "pipeline/gameplay/spawn.hpp"

namespace bitumen {
namespace {

/// Each car of a drag race runs this far from the strip's centre line.
constexpr double kDragLaneOffset = 1.5;

std::optional<NamedStreet> wished_street(const RoadGraph& graph, const std::string& name, std::string_view purpose,
                                         Gameplay& gameplay) {
  return name.empty() ? std::nullopt : find_street(graph, name, purpose, gameplay.warnings);
}

Spawn choose_spawn(const RoadGraph& graph, const Wishes& wishes, Gameplay& gameplay) {
  if (const auto street = wished_street(graph, wishes.spawn_street, "spawn", gameplay)) {
    if (Spawn spawn = find_spawn(graph, street); spawn.roomy) return spawn;
    gameplay.warnings.push_back(
        fmt::format("spawn: \"{}\" has no room to drive off; choosing automatically", street->name));
  }
  return find_spawn(graph, std::nullopt);
}

Course wished_loop(const RoadGraph& graph, const Wishes& wishes, Gameplay& gameplay) {
  std::vector<NamedStreet> streets;
  for (const std::string& name : wishes.race_streets) {
    if (auto street = find_street(graph, name, "race", gameplay.warnings)) streets.push_back(std::move(*street));
  }
  if (streets.empty() || streets.size() < wishes.race_streets.size()) return {};
  Course loop = loop_along(graph, streets);
  if (loop.empty())
    gameplay.warnings.emplace_back("race: the streets form no loop in that order; choosing automatically");
  return loop;
}

Polyline choose_race(const RoadGraph& graph, const Wishes& wishes, Gameplay& gameplay) {
  Course loop = wished_loop(graph, wishes, gameplay);
  if (loop.empty()) loop = find_race_loop(graph);
  return loop.empty() ? Polyline() : racing_line(graph, loop);
}

Polyline choose_strip(const RoadGraph& graph, const Wishes& wishes, Gameplay& gameplay) {
  if (const auto street = wished_street(graph, wishes.drag_street, "drag", gameplay)) {
    if (Polyline strip = find_drag_strip(graph, street); !strip.empty()) return strip;
    gameplay.warnings.push_back(fmt::format("drag: \"{}\" has no straight of {} m for two cars; choosing automatically",
                                            street->name, kShortestStrip));
  }
  return find_drag_strip(graph, std::nullopt);
}

/// The lines that props stay off.
std::vector<Polyline> routes_of(const Gameplay& gameplay, const Spawn& spawn) {
  std::vector<Polyline> routes{spawn.run, from_path(closed(gameplay.race))};
  for (const CrashEvent& event : gameplay.events) routes.push_back(from_path(event.launch.path));
  if (gameplay.drag.empty()) return routes;
  const Polyline strip = from_path(gameplay.drag);
  const Vec2 left = left_of(unit(strip.back() - strip.front()));
  for (const double offset : {-kDragLaneOffset, kDragLaneOffset}) {
    for (Vec3& p : routes.emplace_back(strip)) p += Vec3(left * offset, 0);
  }
  return routes;
}

std::vector<Marker> place_props(const RoadGraph& graph, std::span<const Polyline> routes, std::vector<Bay> bays) {
  StandingRoom room(graph.site(), routes);
  std::vector<Marker> props;
  place_furniture(graph.site(), room, props);
  if (bays.empty()) bays = car_park_bays(graph.site());
  add_kerb_bays(graph, bays);
  park_cars(graph.site(), std::move(bays), room, props);
  return props;
}

Marker race_marker(const Path& race) {
  Marker marker{.name = "RacePath"};
  for (size_t i = 0; i < race.size(); ++i) {
    marker.children.push_back({fmt::format("Race_{:04}", i), race[i], race[(i + 1) % race.size()] - race[i]});
  }
  return marker;
}

}  // namespace

Gameplay find_gameplay(const Site& site, const Wishes& wishes, Drawn drawn) {
  const RoadGraph graph(site);
  Gameplay gameplay;
  const Spawn spawn = choose_spawn(graph, wishes, gameplay);
  gameplay.spawn = to_marker("Spawn", spawn.pose);
  gameplay.race = to_path(choose_race(graph, wishes, gameplay));
  gameplay.drag = to_path(choose_strip(graph, wishes, gameplay));
  gameplay.events = find_crash_junctions(graph, std::move(drawn.events), wishes.junctions, gameplay.warnings);
  gameplay.lanes = make_lane_graph(graph);
  gameplay.props = place_props(graph, routes_of(gameplay, spawn), std::move(drawn.bays));
  plan_battle(site, wishes.battle, gameplay);
  for (const Pose& place : drawn.derby)
    gameplay.derby.push_back(to_marker(fmt::format("Derby_{:02}", gameplay.derby.size()), place));
  return gameplay;
}

std::string summary_of(const Gameplay& gameplay) {
  const double race = length_of(from_path(closed(gameplay.race)));
  const double drag = length_of(from_path(gameplay.drag));
  return fmt::format("{}, {}, {} crash junction{}, {} lanes, {} props",
                     race > 0 ? fmt::format("{:.0f} m race", race) : "no race (the streets form no big loop)",
                     drag > 0 ? fmt::format("{:.0f} m drag strip", drag)
                              : fmt::format("no drag strip (no wide straight of {} m)", kShortestStrip),
                     gameplay.events.size(), gameplay.events.size() == 1 ? "" : "s", gameplay.lanes.lanes.size(),
                     gameplay.props.size());
}

std::vector<Marker> markers_of(const Gameplay& gameplay) {
  std::vector<Marker> markers{gameplay.spawn};
  if (!gameplay.race.empty()) markers.push_back(race_marker(gameplay.race));
  if (const Path& strip = gameplay.drag; !strip.empty()) {
    Marker start{"DragStart", strip.front(), strip[1] - strip.front()};
    for (size_t i = 0; strip.size() > 2 && i < strip.size(); ++i) start.heights.push_back(strip[i].y);
    markers.push_back(std::move(start));
    markers.push_back({"DragEnd", strip.back(), strip.back() - strip[strip.size() - 2]});
  }
  if (!gameplay.derby.empty()) markers.push_back({.name = "DerbyRing", .children = gameplay.derby});
  markers.insert(markers.end(), gameplay.props.begin(), gameplay.props.end());
  return markers;
}

}  // namespace bitumen
