#include "pipeline/gameplay/signals.hpp"

#include <map>
#include <numbers>

#include "pipeline/streets/lights.hpp"

namespace bitumen {

Signals::Signals(const RoadGraph& graph) : graph_(graph), signal_of_(graph.node_count(), kNone) {
  const std::vector<Junction>& junctions = graph.site().network().junctions;
  std::map<std::pair<double, double>, std::uint32_t> by_place;
  for (std::uint32_t node = 0; node < junctions.size(); ++node) {
    const std::optional<Vec2>& lights = junctions[node].lights;
    if (!lights) continue;
    signal_of_[node] = by_place.try_emplace({lights->x, lights->y}, by_place.size()).first->second;
    signals_.resize(by_place.size());
    Signal& signal = signals_[signal_of_[node]];
    signal.sum += graph.position(node);
    ++signal.nodes;
    if (*lights != junctions[node].at) continue;
    const Dart main = std::ranges::max(graph.leaving(node), {}, [&](Dart arm) { return importance(graph.way(arm)); });
    signal.axis = graph.heading_out(main);
  }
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
  for (const Signal& signal : signals_) centres.push_back(to_glb(signal.sum / static_cast<double>(signal.nodes)));
  return centres;
}

}  // namespace bitumen
