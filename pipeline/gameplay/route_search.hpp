#pragma once

#include <queue>

#include "pipeline/gameplay/road_graph.hpp"

namespace bitumen {

/// The cosine of the sharpest turn that a race makes at a junction; anything more is a U-turn.
inline constexpr double kSharpestTurn = -0.55;

/// A dart, and how far a route has got with what it has to do.
struct Progress {
  Dart dart = 0;
  std::uint32_t stage = 0;
};

/// Dijkstra's search over darts and stages, with a price on turning. Its tables are kept between searches, and a search
/// takes time only for what it reaches.
class RouteSearch {
 public:
  RouteSearch(const RoadGraph& graph, std::uint32_t stages)
      : graph_(graph), stages_(stages), labels_(size_t{graph.dart_count()} * stages) {}

  /// The cheapest route from one of `starts`, at stage 0, to where `done(progress)`; empty if there is none.
  /// `enter(stage, dart)` gives the cost of driving a dart, or infinity, and the stage after it.
  template <class Enter, class Done>
  std::vector<Progress> find(std::span<const Dart> starts, Enter&& enter, Done&& done) {
    ++search_;
    Queue queue;
    for (const Dart start : starts) reach(queue, start * stages_, 0, kNone);
    while (!queue.empty()) {
      const auto [cost, state] = queue.top();
      queue.pop();
      if (cost > labels_[state].cost) continue;
      const Progress here = progress_of(state);
      if (done(here)) return route_to(state);
      for (const Dart next : graph_.leaving(graph_.to(here.dart))) {
        const double straightness = graph_.straightness(here.dart, next);
        if (next == reverse(here.dart) || straightness < kSharpestTurn) continue;
        const auto [price, stage] = enter(here.stage, next);
        if (price < kInfinity)
          reach(queue, next * stages_ + stage, cost + price + kTurnCost * (1 - straightness), state);
      }
    }
    return {};
  }

 private:
  /// A right-angled turn costs as much as this many metres of good road.
  static constexpr double kTurnCost = 45;

  using Entry = std::pair<double, std::uint32_t>;
  using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

  struct Label {
    double cost = 0;
    std::uint32_t before = kNone;
    std::uint32_t search = 0;
  };

  [[nodiscard]] Progress progress_of(std::uint32_t state) const { return {state / stages_, state % stages_}; }

  void reach(Queue& queue, std::uint32_t state, double cost, std::uint32_t before) {
    if (labels_[state].search == search_ && labels_[state].cost <= cost) return;
    labels_[state] = {cost, before, search_};
    queue.emplace(cost, state);
  }

  [[nodiscard]] std::vector<Progress> route_to(std::uint32_t state) const {
    std::vector<Progress> route;
    for (; state != kNone; state = labels_[state].before) route.push_back(progress_of(state));
    std::ranges::reverse(route);
    return route;
  }

  const RoadGraph& graph_;
  std::uint32_t stages_;
  std::uint32_t search_ = 0;
  std::vector<Label> labels_;
};

}  // namespace bitumen
