#include "pipeline/gameplay/signals.hpp"

#include <numbers>

#include "pipeline/gameplay/polyline.hpp"

namespace bitumen {
namespace {

/// Mappers put a signal either on the junction or at each stop line before it.
constexpr double kStopLineReach = 30;
constexpr double kWidestSignal = 32;
constexpr double kJunctionCell = 128;

bool is_public_junction(const RoadGraph& graph, std::uint32_t node) {
  return std::ranges::count_if(graph.leaving(node), [&](Dart arm) { return is_public(graph.way(arm).kind); }) > 2;
}

std::vector<bool> lit_nodes(const RoadGraph& graph) {
  std::vector<Box> boxes(graph.node_count());
  for (std::uint32_t node = 0; node < graph.node_count(); ++node) {
    if (is_public_junction(graph, node)) boxes[node].add(graph.position(node));
  }
  const BoxIndex junctions(boxes, kJunctionCell);
  std::vector<bool> lit(graph.node_count());
  for (const PointFeature& point : graph.site().features().points) {
    if (point.kind != PointKind::TrafficSignals) continue;
    std::pair nearest{kStopLineReach, kNone};
    junctions.for_each_unordered(Box{point.at, point.at}.grown(kStopLineReach), [&](std::uint32_t node) {
      nearest = std::min(nearest, {glm::distance(point.at, Vec2(graph.position(node))), node});
    });
    if (nearest.second != kNone) lit[nearest.second] = true;
  }
  return lit;
}

}  // namespace

Signals::Signals(const RoadGraph& graph) : graph_(graph), signal_of_(graph.node_count(), kNone) {
  const std::vector<bool> lit = lit_nodes(graph);
  for (std::uint32_t node = 0; node < graph.node_count(); ++node) {
    if (lit[node] && signal_of_[node] == kNone) add_signal(node);
  }
}

void Signals::add_signal(std::uint32_t node) {
  const auto signal = static_cast<std::uint32_t>(signals_.size());
  std::vector<std::uint32_t> members{node};
  signal_of_[node] = signal;
  Vec3 sum(0);
  for (size_t i = 0; i < members.size(); ++i) {
    sum += graph_.position(members[i]);
    for (const Dart arm : graph_.leaving(members[i])) {
      const std::uint32_t next = graph_.to(arm);
      const bool near = plan_distance(graph_.position(node), graph_.position(next)) < kWidestSignal;
      if (signal_of_[next] != kNone || !near || !is_public_junction(graph_, next)) continue;
      signal_of_[next] = signal;
      members.push_back(next);
    }
  }
  const Dart main = std::ranges::max(graph_.leaving(node), {}, [&](Dart arm) { return importance(graph_.way(arm)); });
  signals_.push_back({sum / static_cast<double>(members.size()), graph_.heading_out(main)});
}

std::optional<Light> Signals::light_at_end(Dart dart) const {
  const std::uint32_t signal = signal_of_[graph_.to(dart)];
  const bool inside = signal_of_[graph_.from(dart)] == signal && graph_.road(dart).length < kWidestSignal;
  if (signal == kNone || inside) return std::nullopt;
  const bool on_axis = std::abs(glm::dot(graph_.heading_in(dart), signals_[signal].axis)) > std::numbers::sqrt2 / 2;
  return Light{signal, on_axis ? 0 : 1};
}

Path Signals::centres() const {
  Path centres;
  for (const Signal& signal : signals_) centres.push_back(to_glb(signal.centre));
  return centres;
}

}  // namespace bitumen
