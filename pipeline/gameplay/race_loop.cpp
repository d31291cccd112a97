#include "pipeline/gameplay/race_loop.hpp"

#include "pipeline/gameplay/loop_rating.hpp"
#include "pipeline/gameplay/route_search.hpp"

namespace bitumen {
namespace {

/// Loops are found by going around a hub that lies beside a good street. Streets near the hub cost more, which
/// pushes the loop out to about the hub's distance from that street.
struct Pass {
  WayClass least = WayClass::Raceway;
  int trials = 0;
  std::array<double, 3> radii{};
  double reach = 0;  ///< past the radius
};

/// Each pass runs only if those before it found no loop of a good length.
constexpr std::array kPasses = {Pass{WayClass::Raceway, 72, {180, 280, 400}, 450},
                                Pass{WayClass::Pedestrian, 48, {90, 160, 260}, 900},
                                Pass{WayClass::Pedestrian, 48, {12, 25, 60}, 4000}};
constexpr double kNearHubCost = 4;
constexpr double kUnlistedCost = 8;
/// In a big city, a loop this far from the middle is worth half as much.
constexpr double kFarOut = 6000;

/// The cost of each dart, or infinity for those that no loop can use: dead ends, and what leads only to them.
std::vector<double> costs_of(const RoadGraph& graph, WayClass least) {
  std::vector<double> costs(graph.dart_count(), kInfinity);
  std::vector<std::uint32_t> degree(graph.node_count());
  for (Dart dart = 0; dart < graph.dart_count(); ++dart) {
    if (graph.way(dart).kind > least || !graph.road(dart).in_bounds) continue;
    costs[dart] = graph.road(dart).length * race_cost(graph, dart);
    ++degree[graph.from(dart)];
  }
  for (std::uint32_t start = 0; start < graph.node_count(); ++start) {
    for (std::uint32_t node = start; degree[node] == 1;) {
      const Dart stub = *std::ranges::find_if(graph.leaving(node), [&](Dart arm) { return costs[arm] < kInfinity; });
      costs[stub] = costs[reverse(stub)] = kInfinity;
      degree[node] = 0;
      node = graph.to(stub);
      --degree[node];
    }
  }
  return costs;
}

Vec2 middle_of(const RoadGraph& graph, Dart dart) {
  const Road& road = graph.road(dart);
  return graph.site().network().point((road.first + road.last - 1) / 2, 0.5);
}

double centrality(const RoadGraph& graph, Vec2 p) {
  return 1 / (1 + glm::distance(p, graph.bounds().centre()) / kFarOut);
}

/// Darts spread evenly over the streets, more of them where the racing is good.
std::vector<Dart> seeds_of(const RoadGraph& graph, const std::vector<double>& costs, int count) {
  std::vector<double> sums(graph.dart_count());
  double sum = 0;
  for (Dart dart = 0; dart < graph.dart_count(); ++dart) {
    const double length = graph.road(dart).length;
    const double worth = length / costs[dart] * centrality(graph, graph.position(graph.from(dart)));
    sums[dart] = sum += length * worth * worth * worth;
  }
  std::vector<Dart> seeds;
  for (int i = 0; i < count && sum > 0; ++i) {
    seeds.push_back(static_cast<Dart>(std::ranges::upper_bound(sums, sum * (i + 0.5) / count) - sums.begin()));
  }
  return seeds;
}

/// Whether a road crosses the ray due north from `hub` an odd number of times.
bool crosses_ray(const RoadGraph& graph, const Road& road, Vec2 hub) {
  if (std::abs(graph.station(road.first).at.x - hub.x) > road.length) return false;
  bool odd = false;
  for (std::uint32_t i = road.first; i < road.last; ++i) {
    const Vec2 a = graph.station(i).at - hub;
    const Vec2 b = graph.station(i + 1).at - hub;
    if ((a.x > 0) != (b.x > 0) && (cross(a, b) > 0) == (a.x > 0)) odd = !odd;
  }
  return odd;
}

/// The longest part of a closed route that visits no node twice.
Course simple_loop(const RoadGraph& graph, std::span<const Progress> route) {
  Course longest;
  Course open;
  for (const Progress& step : route) {
    open.push_back(step.dart);
    const auto start = std::ranges::find_if(open, [&](Dart dart) { return graph.from(dart) == graph.to(step.dart); });
    if (start == open.end()) continue;
    Course loop(start, open.end());
    open.erase(start, open.end());
    if (length_of(graph, loop) > length_of(graph, longest)) longest = std::move(loop);
  }
  return longest;
}

struct Hub {
  Vec2 at{0};
  double radius = 0;
  double reach = 0;
};

Course loop_around(const RoadGraph& graph, RouteSearch& search, const std::vector<double>& costs, Dart seed, Hub hub) {
  const auto enter = [&](std::uint32_t side, Dart dart) {
    if (costs[dart] == kInfinity) return std::pair{kInfinity, side};
    const double distance = glm::distance(middle_of(graph, dart), hub.at);
    if (distance > hub.reach) return std::pair{kInfinity, side};
    const double nearness = std::max(0.0, 1 - distance / hub.radius);
    return std::pair{costs[dart] * (1 + kNearHubCost * std::sqrt(nearness)),
                     side ^ static_cast<std::uint32_t>(crosses_ray(graph, graph.road(dart), hub.at))};
  };
  const auto route = search.find({&seed, 1}, enter, [&](Progress at) { return at.dart == seed && at.stage == 1; });
  return route.empty() ? Course() : simple_loop(graph, std::span(route).subspan(1));
}

struct Rated {
  Course loop;
  double rating = 0;
};

void run_pass(const RoadGraph& graph, const Pass& pass, RouteSearch& search, Rated& best) {
  const std::vector<double> costs = costs_of(graph, pass.least);
  size_t trial = 0;
  for (const Dart seed : seeds_of(graph, costs, pass.trials)) {
    const double radius = pass.radii[trial % pass.radii.size()];
    const Road& road = graph.road(seed);
    const Vec2 aside = left_of(graph.site().network().direction((road.first + road.last - 1) / 2)) * radius;
    Vec2 at = middle_of(graph, seed) + (trial++ % 2 == 0 ? aside : -aside);
    if (!graph.bounds().grown(-radius / 2).contains(at)) at = 2.0 * middle_of(graph, seed) - at;
    Course loop = loop_around(graph, search, costs, seed, {at, radius, radius + pass.reach});
    const double rating = rate_loop(graph, loop) * centrality(graph, at);
    if (rating > best.rating) best = {std::move(loop), rating};
  }
}

}  // namespace

Course find_race_loop(const RoadGraph& graph) {
  RouteSearch search(graph, 2);
  Rated best;
  for (const Pass& pass : kPasses) {
    if (length_of(graph, best.loop) < kShortestGoodLoop) run_pass(graph, pass, search, best);
  }
  return best.loop;
}

Course loop_along(const RoadGraph& graph, std::span<const NamedStreet> streets) {
  const auto count = static_cast<std::uint32_t>(streets.size());
  std::uint32_t last_stage = count + 1;
  const auto enter = [&](std::uint32_t stage, Dart dart) {
    if (stage < last_stage && streets[(stage + 1) % count].has(dart)) ++stage;
    const double cost = graph.road(dart).length * race_cost(graph, dart);
    if (!graph.road(dart).in_bounds) return std::pair{kInfinity, stage};
    return std::pair{streets[stage % count].has(dart) ? cost : cost * kUnlistedCost, stage};
  };
  const std::vector<double> costs = costs_of(graph, WayClass::Pedestrian);
  std::vector<Dart> starts;
  for (Dart dart = 0; dart < graph.dart_count(); ++dart) {
    if (streets[0].has(dart) && costs[dart] < kInfinity) starts.push_back(dart);
  }

  // A lap and one street more, from anywhere on the first street, shows where a lap enters that street.
  RouteSearch search(graph, count + 2);
  const auto scouted = search.find(starts, enter, [&](Progress at) { return at.stage == last_stage; });
  if (scouted.empty()) return {};
  const Dart start = std::ranges::find(scouted, count, &Progress::stage)->dart;
  last_stage = count;
  Course loop;
  for (const Progress& step :
       search.find({&start, 1}, enter, [&](Progress at) { return at.dart == start && at.stage == count; })) {
    loop.push_back(step.dart);
  }
  if (!loop.empty()) loop.pop_back();
  return rate_loop(graph, loop) > 0 ? loop : Course();
}

}  // namespace bitumen
