#include "pipeline/streets/settle.hpp"

#include <lemon/network_simplex.h>
#include <lemon/smart_graph.h>

#include <cmath>
#include <queue>
#include <utility>

#include "formats/buckets.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kUnitsPerMetre = 1000;
constexpr double kUnitsPerPrice = 100;
constexpr double kTolerance = 2 / kUnitsPerMetre;
/// More is freed than a broken band calls for, which usually saves a round: this much more drag, and then all that
/// lies within this many bands.
constexpr double kSpare = 0.3;
constexpr int kSpareBands = 2;

/// How far above one point another may be, and the price of each unit more.
struct Limit {
  int to = 0;
  std::int64_t most = 0;
  std::int64_t price = 0;

  auto operator<=>(const Limit&) const = default;
};

/// Solves only around broken bands, as if the points farther out were not there. Where that breaks a band to one of
/// them, the cluster grows and is solved again; once none is broken, the answer is that of the whole problem.
class Settler {
 public:
  Settler(std::span<const Pull> pulls, std::span<const Band> bands)
      : pulls_(pulls),
        bands_(bands),
        x_(pulls.size()),
        farthest_drag_(pulls.size()),
        free_(pulls.size()),
        local_(pulls.size()) {
    bands_at_ = {pulls.size(), [&](const auto& add) {
                   for (std::uint32_t i = 0; i < bands.size(); ++i) {
                     add(bands[i].from, i);
                     add(bands[i].to, i);
                   }
                 }};
  }

  std::vector<double> solve() && {
    Drags drags;
    for (const Band& band : bands_) check(band, drags);
    while (!drags.empty()) {
      std::vector<std::vector<std::uint32_t>> clusters = grow(std::exchange(drags, {}));
      std::sort(clusters.begin(), clusters.end(), [](const auto& a, const auto& b) { return a.size() > b.size(); });
      for_each_in_parallel(clusters.size(), [&](size_t i) { solve_cluster(clusters[i]); });
      for (const std::vector<std::uint32_t>& cluster : clusters) {
        for (const std::uint32_t point : cluster) {
          for (const std::uint32_t i : bands_at_[point]) check(bands_[i], drags);
        }
      }
    }
    return std::move(x_);
  }

 private:
  /// How far each point may be dragged by a broken band, the farthest first.
  using Drags = std::priority_queue<std::pair<double, std::uint32_t>>;

  /// Negative for a broken band.
  [[nodiscard]] double slack(const Band& band) const {
    const double difference = x_[band.to] - x_[band.from];
    return std::min(difference - band.low, band.high - difference);
  }

  [[nodiscard]] std::uint32_t across(std::uint32_t band, std::uint32_t end) const {
    return bands_[band].from + bands_[band].to - end;
  }

  void drag_along(std::uint32_t point, double drag, Drags& drags) {
    if (free_[point] || drag <= farthest_drag_[point]) return;
    farthest_drag_[point] = drag;
    drags.emplace(drag, point);
  }

  void check(const Band& band, Drags& drags) {
    if ((free_[band.from] && free_[band.to]) || slack(band) > -kTolerance) return;
    for (const std::uint32_t end : {band.from, band.to}) drag_along(end, kSpare - slack(band), drags);
  }

  /// Frees the points that each broken band could drag along, and returns the clusters that gained some.
  std::vector<std::vector<std::uint32_t>> grow(Drags drags) {
    std::vector<std::uint32_t> freed;
    while (!drags.empty()) {
      const auto [drag, point] = drags.top();
      drags.pop();
      if (free_[point]) continue;
      free_[point] = true;
      freed.push_back(point);
      for (const std::uint32_t i : bands_at_[point]) {
        const std::uint32_t other = across(i, point);
        if (!free_[other]) drag_along(other, drag - std::max(0.0, slack(bands_[i])), drags);
      }
    }
    free_around(freed);
    return clusters_of(freed);
  }

  void free_around(std::vector<std::uint32_t>& freed) {
    size_t next = 0;
    for (int step = 0; step < kSpareBands; ++step) {
      for (const size_t end = freed.size(); next < end; ++next) {
        for (const std::uint32_t i : bands_at_[freed[next]]) {
          const std::uint32_t other = across(i, freed[next]);
          if (!free_[other]) freed.push_back(other);
          free_[other] = true;
        }
      }
    }
  }

  [[nodiscard]] std::vector<std::vector<std::uint32_t>> clusters_of(std::span<const std::uint32_t> seeds) const {
    std::vector<std::vector<std::uint32_t>> clusters;
    std::vector<bool> waiting = free_;
    for (const std::uint32_t seed : seeds) {
      if (!waiting[seed]) continue;
      waiting[seed] = false;
      std::vector<std::uint32_t>& cluster = clusters.emplace_back(1, seed);
      for (size_t next = 0; next < cluster.size(); ++next) {
        const std::uint32_t point = cluster[next];
        for (const std::uint32_t i : bands_at_[point]) {
          const std::uint32_t other = across(i, point);
          if (waiting[other]) cluster.push_back(other);
          waiting[other] = false;
        }
      }
    }
    return clusters;
  }

  /// The dual is a minimum-cost circulation: a limit is an arc's cost, its price the capacity, and `x` the potentials.
  void solve_cluster(std::span<const std::uint32_t> cluster) {
    using Graph = lemon::SmartDigraph;
    Graph graph;
    std::vector<std::int64_t> costs;
    std::vector<std::int64_t> capacities;
    const Graph::Node zero = graph.addNode();
    for (const std::uint32_t point : cluster) local_[point] = Graph::id(graph.addNode());
    std::vector<Limit> limits;
    const auto add_arcs = [&](int from) {
      std::ranges::sort(limits);
      for (size_t i = 0; i < limits.size(); ++i) {
        const auto [to, most, price] = limits[i];
        // Neighbouring contacts often set the same limit, and the solver's time goes by its arcs.
        if (i == 0 || to != limits[i - 1].to || most != limits[i - 1].most) {
          graph.addArc(Graph::nodeFromId(from), Graph::nodeFromId(to));
          costs.push_back(most);
          capacities.push_back(0);
        }
        capacities.back() += price;
      }
      limits.clear();
    };
    const auto limit = [&](int to, double most, double price) {
      if (std::isinf(most)) return;
      limits.push_back({to, std::llrint(most * kUnitsPerMetre), std::llrint(std::ceil(price * kUnitsPerPrice))});
    };
    for (const std::uint32_t point : cluster) {
      limit(local_[point], 0, pulls_[point].up);
      add_arcs(Graph::id(zero));
      limit(Graph::id(zero), 0, pulls_[point].down);
      for (const std::uint32_t i : bands_at_[point]) {
        const Band& band = bands_[i];
        if (!free_[band.from] || !free_[band.to]) continue;
        band.from == point ? limit(local_[band.to], band.high, band.price)
                           : limit(local_[band.from], -band.low, band.price);
      }
      add_arcs(local_[point]);
    }

    struct ByArc {
      const std::vector<std::int64_t>& values;
      std::int64_t operator[](Graph::Arc arc) const { return values[Graph::id(arc)]; }
    };
    lemon::NetworkSimplex<Graph, std::int64_t> simplex(graph);
    simplex.costMap(ByArc{costs}).upperMap(ByArc{capacities}).run();
    for (const std::uint32_t point : cluster) {
      const std::int64_t units = simplex.potential(Graph::nodeFromId(local_[point])) - simplex.potential(zero);
      x_[point] = static_cast<double>(units) / kUnitsPerMetre;
    }
  }

  std::span<const Pull> pulls_;
  std::span<const Band> bands_;
  std::vector<double> x_;
  std::vector<double> farthest_drag_;
  std::vector<bool> free_;
  std::vector<int> local_;
  Buckets<std::uint32_t> bands_at_;
};

}  // namespace

std::vector<double> settle(std::span<const Pull> pulls, std::span<const Band> bands) {
  return Settler(pulls, bands).solve();
}

}  // namespace bitumen
