#include "pipeline/gameplay/loop_rating.hpp"

#include <numbers>

#include "pipeline/gameplay/course.hpp"
#include "pipeline/gameplay/route_search.hpp"

namespace bitumen {
namespace {

constexpr double kRoomyWidth = 9;
constexpr double kWrongWayCost = 3.5;
constexpr double kTunnelCost = 1.15;

constexpr double kShortestLoop = 340;
constexpr double kLeastArea = 2600;
constexpr double kIdealFrom = 1900;
constexpr double kIdealTo = 3200;
constexpr double kLongestGoodLoop = 3950;
constexpr double kPoorLengthShare = 0.2;

/// Headings are compared over chords this long, so that a kink is no corner and two quick turns are one.
constexpr double kTurnChord = 20;
/// The cosine of the change over two chords that doubles back.
constexpr double kDoublesBack = -0.9;
constexpr double kHairpinShare = 0.85;
/// Two turns at junctions this close together that double back are a U-turn through a median.
constexpr double kWidestMedian = 25;
constexpr double kRealTurn = 0.6;
/// Turning in quarter turns a lap; a plain block has four.
constexpr double kIdealTurning = 11;
constexpr double kMostTurning = 20;
/// Area as a share of that of a circle of the same length. A thin loop only goes there and back.
constexpr double kRoundEnough = 0.4;

double length_fit(double length) {
  if (length < kShortestLoop) return 0;
  const double fit = std::min({1.0, length / kIdealFrom, kIdealTo / length});
  return length < kShortestGoodLoop || length > kLongestGoodLoop ? fit * kPoorLengthShare : fit;
}

double corner_fit(const Ring& ring) {
  const auto heading = [&](size_t i) { return unit(ring[(i + 1) % ring.size()] - ring[i % ring.size()]); };
  double quarter_turns = 0;
  double fit = 1;
  for (size_t i = 0; i < ring.size(); ++i) {
    quarter_turns += glm::distance(heading(i), heading(i + 1)) / (std::numbers::pi / 2);
    if (glm::dot(heading(i), heading(i + 2)) < kDoublesBack) fit *= kHairpinShare;
  }
  return fit * std::sqrt(std::min({1.0, quarter_turns / kIdealTurning, kMostTurning / quarter_turns}));
}

bool has_u_turn(const RoadGraph& graph, const Course& loop) {
  const auto at = [&](size_t i) { return loop[i % loop.size()]; };
  for (size_t i = 0; i < loop.size(); ++i) {
    const double straightness = graph.straightness(at(i), at(i + 1));
    if (straightness < kSharpestTurn) return true;
    if (straightness > kRealTurn || graph.leaving(graph.to(at(i))).size() == 2) continue;
    double between = 0;
    for (size_t next = i + 1; (between += graph.road(at(next)).length) < kWidestMedian; ++next) {
      if (graph.straightness(at(i), at(next + 1)) < kDoublesBack) return true;
    }
  }
  return false;
}

}  // namespace

double race_cost(const RoadGraph& graph, Dart dart) {
  const Road& road = graph.road(dart);
  const double narrowness = kRoomyWidth / std::min(road.width, kRoomyWidth);
  return std::sqrt(narrowness / importance(*road.way)) * (graph.lanes(dart) > 0 ? 1 : kWrongWayCost) *
         (road.in_tunnel ? kTunnelCost : 1);
}

double rate_loop(const RoadGraph& graph, const Course& loop) {
  const double length = length_of(graph, loop);
  if (length_fit(length) == 0 || has_u_turn(graph, loop)) return 0;
  Ring ring;
  for (const auto& [at, section] : evenly_spaced(sections_of(graph, loop), kTurnChord)) ring.push_back(at);
  const double enclosed = std::abs(signed_area(ring));
  if (enclosed < kLeastArea) return 0;
  double cost = 0;
  for (const Dart dart : loop) cost += graph.road(dart).length * race_cost(graph, dart);
  const double roundness = 4 * std::numbers::pi * enclosed / (length * length);
  return length / cost * length_fit(length) * corner_fit(ring) * std::min(1.0, roundness / kRoundEnough);
}

}  // namespace bitumen
