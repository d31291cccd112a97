#include "pipeline/streets/settle.hpp"

#include <lemon/network_simplex.h>
#include <lemon/smart_graph.h>

#include <cmath>
#include <numeric>
#include <queue>

#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kUnitsPerMetre = 1000;
constexpr double kUnitsPerPrice = 100;
constexpr double kTolerance = 2 / kUnitsPerMetre;
/// Frees a little more than a broken band calls for, which usually saves a round.
constexpr double kSpare = 0.3;

/// Solves only around broken bands, as if the points farther out were not there. Where that breaks a band to one of
/// them, the cluster grows and is solved again; once none is broken, the answer is that of the whole problem.
class Settler {
 public:
  Settler(std::span<const Pull> pulls, std::span<const Band> bands)
      : pulls_(pulls), bands_(bands), x_(pulls.size()), free_(pulls.size()), local_(pulls.size()) {
    starts_.assign(pulls.size() + 2, 0);
    for (const Band& band : bands) {
      ++starts_[band.from + 2];
      ++starts_[band.to + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    incident_.resize(starts_.back());
    for (std::uint32_t i = 0; i < bands.size(); ++i) {
      incident_[starts_[bands[i].from + 1]++] = i;
      incident_[starts_[bands[i].to + 1]++] = i;
    }
  }

  std::vector<double> solve() && {
    for (auto clusters = grow(); !clusters.empty(); clusters = grow()) {
      std::sort(clusters.begin(), clusters.end(), [](const auto& a, const auto& b) { return a.size() > b.size(); });
      for_each_in_parallel(clusters.size(), [&](size_t i) { solve_cluster(clusters[i]); });
    }
    return std::move(x_);
  }

 private:
  [[nodiscard]] std::span<const std::uint32_t> bands_at(std::uint32_t point) const {
    return {incident_.data() + starts_[point], incident_.data() + starts_[point + 1]};
  }
  /// Negative for a broken band.
  [[nodiscard]] double slack(const Band& band) const {
    const double difference = x_[band.to] - x_[band.from];
    return std::min(difference - band.low, band.high - difference);
  }

  /// Frees the points that each broken band could drag along, and returns the clusters that gained some.
  std::vector<std::vector<std::uint32_t>> grow() {
    std::priority_queue<std::pair<double, std::uint32_t>> drags;
    for (const Band& band : bands_) {
      if ((free_[band.from] && free_[band.to]) || slack(band) > -kTolerance) continue;
      drags.emplace(kSpare - slack(band), band.from);
      drags.emplace(kSpare - slack(band), band.to);
    }
    std::vector<std::uint32_t> freed;
    while (!drags.empty()) {
      const auto [drag, point] = drags.top();
      drags.pop();
      if (free_[point]) continue;
      free_[point] = true;
      freed.push_back(point);
      for (const std::uint32_t i : bands_at(point)) {
        const std::uint32_t other = bands_[i].from + bands_[i].to - point;
        const double left = drag - std::max(0.0, slack(bands_[i]));
        if (!free_[other] && left > 0) drags.emplace(left, other);
      }
    }
    return clusters_of(freed);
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
        for (const std::uint32_t i : bands_at(point)) {
          const std::uint32_t other = bands_[i].from + bands_[i].to - point;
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
    const auto limit = [&](int from, int to, double most, double price) {
      if (std::isinf(most)) return;
      graph.addArc(Graph::nodeFromId(from), Graph::nodeFromId(to));
      costs.push_back(std::llrint(most * kUnitsPerMetre));
      capacities.push_back(std::llrint(std::ceil(price * kUnitsPerPrice)));
    };
    const Graph::Node zero = graph.addNode();
    for (const std::uint32_t point : cluster) local_[point] = Graph::id(graph.addNode());
    for (const std::uint32_t point : cluster) {
      limit(Graph::id(zero), local_[point], 0, pulls_[point].up);
      limit(local_[point], Graph::id(zero), 0, pulls_[point].down);
      for (const std::uint32_t i : bands_at(point)) {
        const Band& band = bands_[i];
        if (band.from != point || !free_[band.to]) continue;
        limit(local_[point], local_[band.to], band.high, band.price);
        limit(local_[band.to], local_[point], -band.low, band.price);
      }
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
  std::vector<bool> free_;
  std::vector<int> local_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> incident_;
};

}  // namespace

std::vector<double> settle(std::span<const Pull> pulls, std::span<const Band> bands) {
  return Settler(pulls, bands).solve();
}

}  // namespace bitumen
