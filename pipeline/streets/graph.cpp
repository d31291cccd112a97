#include "pipeline/streets/graph.hpp"

#include <tuple>
#include <unordered_set>

namespace bitumen {
namespace {

constexpr double kStationSpacing = 6;
/// Mapped points closer than this would give a segment no reliable direction.
constexpr double kShortestSegment = 0.02;
/// Between the kerb and a parapet or a tunnel's wall.
constexpr double kLeastStructureVerge = 0.4;
constexpr double kLeastInsideShare = 0.2;
/// A footbridge's ramps and stairs lie within this many ways of it.
constexpr int kApproachWays = 2;

/// Streets and railways, and of the paths only those that may have to leave the ground.
std::vector<bool> ways_in_network(const std::vector<Way>& ways) {
  std::vector<bool> chosen(ways.size());
  std::unordered_set<std::int64_t> reached;
  for (int hop = 0; hop <= kApproachWays; ++hop) {
    std::vector<std::int64_t> found;
    for (size_t i = 0; i < ways.size(); ++i) {
      const Way& way = ways[i];
      if (chosen[i]) continue;
      const bool path = mode_of(way.kind) == Mode::Foot;
      const bool approach =
          !way.crossing && (reached.contains(way.nodes.front()) || reached.contains(way.nodes.back()));
      chosen[i] = !path || way.structure == Structure::Bridge || approach;
      if (chosen[i] && path) found.insert(found.end(), way.nodes.begin(), way.nodes.end());
    }
    reached.insert(found.begin(), found.end());
    reached.erase(0);
  }
  return chosen;
}

/// A stretch of one way between points where other ways of its mode meet it.
struct Piece {
  std::uint32_t way = 0;
  std::array<std::uint32_t, 2> points{};
  std::array<std::uint32_t, 2> nodes{};
};

/// A piece as entered at one of its ends.
struct Leg {
  std::uint32_t piece = 0;
  std::uint32_t entry = 0;
};

struct PieceGraph {
  std::vector<Piece> pieces;
  std::vector<std::vector<Leg>> legs_at;  ///< by node
};

PieceGraph split_ways(const std::vector<Way>& ways) {
  const std::vector<bool> chosen = ways_in_network(ways);
  std::vector<std::tuple<std::int64_t, Mode, std::uint32_t>> uses;
  for (size_t i = 0; i < ways.size(); ++i) {
    if (!chosen[i]) continue;
    for (const std::int64_t id : ways[i].nodes) uses.emplace_back(id, mode_of(ways[i].kind), uses.size());
  }
  std::sort(uses.begin(), uses.end());
  std::vector<std::uint32_t> node_of(uses.size(), kNone);
  std::uint32_t nodes = 0;
  for (size_t i = 1; i < uses.size(); ++i) {
    const auto [id, mode, use] = uses[i];
    const auto [last_id, last_mode, last_use] = uses[i - 1];
    if (id == 0 || id != last_id || mode != last_mode) continue;
    if (node_of[last_use] == kNone) node_of[last_use] = nodes++;
    node_of[use] = node_of[last_use];
  }

  PieceGraph graph;
  std::uint32_t first_use = 0;
  for (std::uint32_t i = 0; i < ways.size(); ++i) {
    if (!chosen[i]) continue;
    const std::span<std::uint32_t> node_at(&node_of[first_use], ways[i].nodes.size());
    first_use += node_at.size();
    if (node_at.front() == kNone) node_at.front() = nodes++;
    if (node_at.back() == kNone) node_at.back() = nodes++;
    for (std::uint32_t from = 0, to = 1; to < node_at.size(); ++to) {
      if (node_at[to] == kNone) continue;
      graph.pieces.push_back({i, {from, to}, {node_at[from], node_at[to]}});
      from = to;
    }
  }
  graph.legs_at.resize(nodes);
  for (std::uint32_t i = 0; i < graph.pieces.size(); ++i) {
    for (const std::uint32_t end : {0U, 1U}) graph.legs_at[graph.pieces[i].nodes[end]].push_back({i, end});
  }
  return graph;
}

/// A station with the way's full cross-section, for the segment that leaves it.
Station section_of(const Way& way, std::uint32_t index, bool reversed) {
  Station station{.way = index, .reversed = reversed};
  const Mode mode = mode_of(way.kind);
  const double half = std::max(way.width / 2, least_half_width(mode));
  if (mode != Mode::Street) {
    station.edge = {half, half};
    return station;
  }
  const bool structure = way.structure == Structure::Bridge || way.structure == Structure::Tunnel;
  const auto edge = [&](double path) {
    return half + kKerbWidth + std::max(path, structure ? kLeastStructureVerge : 0);
  };
  station.road = {half, half};
  station.edge = {edge(way.footpath_left), edge(way.footpath_right)};
  if (reversed) std::swap(station.edge[kLeft], station.edge[kRight]);
  return station;
}

class StrandTracer {
 public:
  explicit StrandTracer(const std::vector<Way>& ways)
      : ways_(ways),
        graph_(split_ways(ways)),
        traced_(graph_.pieces.size()),
        junction_of_(graph_.legs_at.size(), kNone) {}

  Network trace_all() && {
    network_.stations.reserve(most_stations());
    // What the first pass leaves are rings that meet nothing.
    for (const bool rings : {false, true}) {
      for (const std::vector<Leg>& legs : graph_.legs_at) {
        if ((legs.size() == 2) != rings) continue;
        for (const Leg leg : legs) {
          if (!traced_[leg.piece]) trace(leg);
        }
      }
    }
    return std::move(network_);
  }

 private:
  [[nodiscard]] size_t most_stations() const {
    size_t count = graph_.pieces.size();
    for (const Piece& piece : graph_.pieces) {
      const std::vector<Vec2>& points = ways_[piece.way].points;
      for (std::uint32_t i = piece.points[0]; i < piece.points[1]; ++i)
        count += 1 + static_cast<size_t>(glm::distance(points[i], points[i + 1]) / kStationSpacing);
    }
    return count;
  }

  std::uint32_t junction(std::uint32_t node, Vec2 at) {
    if (junction_of_[node] == kNone) {
      junction_of_[node] = network_.junctions.size();
      network_.junctions.push_back({at, {}});
    }
    return junction_of_[node];
  }

  void trace(Leg leg) {
    std::vector<Station>& stations = network_.stations;
    const auto first = static_cast<std::uint32_t>(stations.size());
    const Piece& start = graph_.pieces[leg.piece];
    const std::uint32_t from = start.nodes[leg.entry];
    stations.push_back({.at = ways_[start.way].points[start.points[leg.entry]],
                        .road = {kInfinity, kInfinity},
                        .edge = {kInfinity, kInfinity},
                        .strand = static_cast<std::uint32_t>(network_.strands.size())});
    std::uint32_t to = from;
    while (!traced_[leg.piece]) {
      follow(leg);
      to = graph_.pieces[leg.piece].nodes[1 - leg.entry];
      const std::vector<Leg>& next = graph_.legs_at[to];
      if (next.size() == 2) leg = next[next[0].piece == leg.piece ? 1 : 0];
    }
    const auto last = static_cast<std::uint32_t>(stations.size() - 1);
    if (last == first) {
      stations.pop_back();
      return;
    }
    network_.strands.push_back({mode_of(ways_[start.way].kind), first, last, junction(from, stations[first].at),
                                junction(to, stations[last].at)});
  }

  void follow(Leg leg) {
    traced_[leg.piece] = true;
    const Piece& piece = graph_.pieces[leg.piece];
    const Way& way = ways_[piece.way];
    const Station section = section_of(way, piece.way, leg.entry == 1);
    for (std::uint32_t step = 1; step <= piece.points[1] - piece.points[0]; ++step) {
      extend(way.points[leg.entry == 0 ? piece.points[0] + step : piece.points[1] - step], section);
    }
  }

  void extend(Vec2 to, Station section) {
    Station& tip = network_.stations.back();
    const Vec2 from = tip.at;
    const double along = tip.along;
    const double length = glm::distance(from, to);
    if (length < kShortestSegment) return;
    tip.way = section.way;
    tip.reversed = section.reversed;
    for (const Side side : {kLeft, kRight}) {
      tip.road[side] = std::min(tip.road[side], section.road[side]);
      tip.edge[side] = std::min(tip.edge[side], section.edge[side]);
    }
    section.strand = tip.strand;
    const int count = static_cast<int>(std::ceil(length / kStationSpacing));
    for (int i = 1; i <= count; ++i) {
      section.mapped = i == count;
      section.at = section.mapped ? to : from + (to - from) * (1.0 * i / count);
      section.along = along + length * i / count;
      network_.stations.push_back(section);
    }
  }

  const std::vector<Way>& ways_;
  PieceGraph graph_;
  std::vector<bool> traced_;
  std::vector<std::uint32_t> junction_of_;
  Network network_;
};

/// A bend is measured over the road's own width, since that is how far a corner cuts into the segments beside it.
void measure_bends(Network& network) {
  network.for_each_segment([&](std::uint32_t segment) {
    Station& station = network.stations[segment];
    const double half = station.road[kLeft];
    const Run run = network.around(segment, half);
    const Vec2 in = network.direction(run.first);
    const Vec2 out = network.direction(run.last - 1);
    const double cut = half * 2 * glm::distance(in, out) / std::max(glm::length(in + out), kLeastInsideShare);
    const double length = std::min(network.length(segment), half) + 2 * half;
    station.inside_share = static_cast<float>(std::max(kLeastInsideShare, 1 - cut / length));
  });
}

}  // namespace

Network build_network(const Features& features) {
  Network network = StrandTracer(features.ways).trace_all();
  link_arms(network);
  taper_widths(network);
  measure_bends(network);
  return network;
}

}  // namespace bitumen
