#include "pipeline/verify/verify.hpp"

#include <glm/common.hpp>
#include <map>

#include "pipeline/parallel/parallel.hpp"
#include "pipeline/verify/conventions.hpp"
#include "pipeline/verify/globe.hpp"
#include "pipeline/verify/holes.hpp"
#include "pipeline/verify/markers.hpp"
#include "pipeline/verify/sweep.hpp"

namespace bitumen::verify {
namespace {

void append(Findings& findings, Findings more) { std::ranges::move(more, std::back_inserter(findings)); }

Findings sweep_all(const std::vector<Route>& routes, const FaceGrid& grid) {
  std::vector<Findings> each(routes.size());
  for_each_in_parallel(routes.size(), [&](size_t i) { each[i] = sweep(routes[i], grid); });
  Findings findings;
  for (Findings& some : each) append(findings, std::move(some));
  return findings;
}

/// One wall across a street stops each of its lanes, and is one fault. Every marker counts for itself.
Findings without_repeats(Findings findings) {
  constexpr double kSamePlace = 8;
  constexpr double kSameLayer = 2;
  Findings kept;
  std::multimap<std::pair<Flaw, double>, glm::dvec3> places;
  for (Finding& finding : findings) {
    if (finding.at && finding.flaw != Flaw::BuriedMarker && finding.flaw != Flaw::FloatingMarker) {
      const glm::dvec3 at = *finding.at;
      const auto same = [&](const auto& entry) {
        return plan_distance(entry.second, at) < kSamePlace && std::abs(entry.second.y - at.y) < kSameLayer;
      };
      if (std::any_of(places.lower_bound({finding.flaw, at.x - kSamePlace}),
                      places.upper_bound({finding.flaw, at.x + kSamePlace}), same)) {
        continue;
      }
      places.emplace(std::pair(finding.flaw, at.x), at);
    }
    kept.push_back(std::move(finding));
  }
  return kept;
}

/// Gives a finding that is on no lane the way of the nearest.
void name_ways(Findings& findings, const std::vector<Lane>& lanes) {
  std::vector<double> lengths;
  lengths.reserve(lanes.size());
  for (const Lane& lane : lanes) lengths.push_back(plan_length(lane.path));
  for_each_in_parallel(findings.size(), [&](size_t index) {
    Finding& finding = findings[index];
    if (!finding.at || finding.way) return;
    double nearest = INFINITY;
    for (size_t i = 0; i < lanes.size(); ++i) {
      if (lanes[i].path.empty() || plan_distance(lanes[i].path[0], *finding.at) - lengths[i] > nearest) continue;
      const double distance = distance_to_path(*finding.at, lanes[i].path);
      if (distance < nearest) finding.way = lanes[i].way;
      nearest = std::min(nearest, distance);
    }
  });
}

}  // namespace

Verdict judge(const WrittenLevel& level) {
  const FaceGrid grid(level.model);
  const std::vector<Route> routes = routes_of(level);

  Findings findings = check_conventions(level);
  append(findings, sweep_all(routes, grid));
  append(findings, check_props(level.model, routes));
  append(findings, check_markers(level, grid));
  if (level.info) {
    const auto [low, high] = inner_box(*level.info);
    append(findings, find_holes(grid, low, high));
  }

  Verdict verdict{without_repeats(std::move(findings))};
  std::ranges::stable_sort(verdict.findings, {}, &Finding::flaw);
  name_ways(verdict.findings, level.lanes.lanes);
  for (Finding& finding : verdict.findings) {
    if (finding.at && level.info) finding.place = place_of(*finding.at, *level.info);
  }
  for (const Route& route : routes) {
    if (route.kind == RouteKind::Join) continue;
    ++(route.kind == RouteKind::Lane ? verdict.lanes : verdict.routes);
    verdict.metres += plan_length(route.path);
  }
  return verdict;
}

}  // namespace bitumen::verify
