#include "pipeline/osm/outlines.hpp"

#include <array>
#include <map>
#include <utility>

#include "pipeline/geometry/clip.hpp"
#include "pipeline/geometry/layer_index.hpp"

namespace bitumen {
namespace {

/// Past this many corners, comparing every pair of edges costs more than an index.
constexpr size_t kMostCornersToCompare = 96;
constexpr size_t kMostEndsToPair = 256;

/// Pieces by where they end.
class Ends {
 public:
  explicit Ends(std::vector<Polyline>& pieces) : pieces_(pieces) {
    for (size_t i = 0; i < pieces.size(); ++i) {
      if (pieces[i].front() == pieces[i].back()) continue;
      for (const Vec2 end : {pieces[i].front(), pieces[i].back()}) ends_.emplace(std::pair(end.x, end.y), i);
    }
  }

  /// Appends pieces, and empties them, until the chain closes or nothing continues it.
  void extend(Polyline& chain) {
    while (chain.front() != chain.back()) {
      const auto end = ends_.find({chain.back().x, chain.back().y});
      if (end == ends_.end()) return;
      Polyline next = std::exchange(pieces_[end->second], {});
      ends_.erase(end);
      if (next.empty()) continue;
      if (next.front() != chain.back()) std::reverse(next.begin(), next.end());
      chain.insert(chain.end(), next.begin() + 1, next.end());
    }
  }

 private:
  std::vector<Polyline>& pieces_;
  std::multimap<std::pair<double, double>, size_t> ends_;
};

bool may_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  return Box::around(a, b).touches(Box::around(c, d)) && cross(b - a, c - a) * cross(b - a, d - a) <= 0 &&
         cross(d - c, a - c) * cross(d - c, b - c) <= 0;
}

/// The same as comparing every pair of edges that are not neighbours.
bool long_ring_may_meet_itself(const Ring& ring) {
  std::vector<LayerIndex::Edge> edges(ring.size());
  for (size_t i = 0; i < ring.size(); ++i) edges[i] = {ring[i], ring[(i + 1) % ring.size()], 0};
  bool met = false;
  LayerIndex(bounds_of(ring), edges).for_each_near([&](size_t a, std::span<const std::uint32_t> others) {
    for (const size_t b : others) {
      const bool neighbours = (a + 1) % ring.size() == b || (b + 1) % ring.size() == a;
      met = met || (!neighbours && may_meet(edges[a].from, edges[a].to, edges[b].from, edges[b].to));
    }
  });
  return met;
}

/// How far inside each side of the box a point is. Side i runs from corner i of `ring_of` to the next.
std::array<double, 4> depths_in(const Box& box, Vec2 p) {
  return {p.y - box.min.y, box.max.x - p.x, box.max.y - p.y, p.x - box.min.x};
}

size_t nearest_side(const Box& box, Vec2 p) {
  const std::array<double, 4> depths = depths_in(box, p);
  return std::min_element(depths.begin(), depths.end()) - depths.begin();
}

/// Straight pieces across gaps between ends that are nearer to each other than to the edge of the box.
std::vector<Polyline> bridges_over_gaps(const std::vector<Polyline>& chains, const Box& known) {
  const auto depth = [&](Vec2 p) { return depths_in(known, p)[nearest_side(known, p)]; };
  std::vector<Vec2> ends;
  for (const Polyline& chain : chains) {
    for (const Vec2 end : {chain.front(), chain.back()}) {
      if (depth(end) > 0 && ends.size() < kMostEndsToPair) ends.push_back(end);
    }
  }
  std::vector<Polyline> bridges;
  while (true) {
    Polyline best;
    double shortest = kInfinity;
    for (size_t i = 0; i < ends.size(); ++i) {
      for (size_t j = 0; j < i; ++j) {
        const double gap = glm::distance(ends[i], ends[j]);
        if (gap >= shortest || gap >= std::min(depth(ends[i]), depth(ends[j]))) continue;
        shortest = gap;
        best = {ends[i], ends[j]};
      }
    }
    if (best.empty()) return bridges;
    std::erase_if(ends, [&](Vec2 end) { return end == best.front() || end == best.back(); });
    bridges.push_back(best);
  }
}

/// Leads both ends straight out to a frame, and joins them around it. Whichever way round it goes, the ring divides
/// the inside of the frame along the same line.
Ring closed_around(Polyline chain, const Box& known, const Box& frame) {
  const Ring corners = ring_of(frame);
  const auto lead_out = [&](Vec2 p, size_t side) {
    return side % 2 == 0 ? Vec2(p.x, corners[side].y) : Vec2(corners[side].x, p.y);
  };
  const size_t last_side = nearest_side(known, chain.front());
  size_t side = nearest_side(known, chain.back());
  chain.push_back(lead_out(chain.back(), side));
  while (side != last_side) {
    side = (side + 1) % corners.size();
    chain.push_back(corners[side]);
  }
  chain.push_back(lead_out(chain.front(), side));
  return chain;
}

}  // namespace

Outline join_pieces(std::vector<Polyline> pieces) {
  Outline outline;
  Ends ends(pieces);
  for (Polyline& piece : pieces) {
    Polyline chain = std::exchange(piece, {});
    if (chain.empty()) continue;
    ends.extend(chain);
    std::reverse(chain.begin(), chain.end());
    ends.extend(chain);
    const bool closed = chain.front() == chain.back();
    if (closed) chain.pop_back();
    (closed ? outline.rings : outline.chains).push_back(std::move(chain));
  }
  return outline;
}

bool is_plainly_simple(const Ring& ring) {
  const size_t count = ring.size();
  if (count < 3 || signed_area(ring) == 0) return false;
  if (count > kMostCornersToCompare) return !long_ring_may_meet_itself(ring);
  for (size_t i = 2; i < count; ++i) {
    const bool last = i + 1 == count;
    for (size_t j = last ? 1 : 0; j + 1 < i; ++j) {
      if (may_meet(ring[i], ring[last ? 0 : i + 1], ring[j], ring[j + 1])) return false;
    }
  }
  return true;
}

Shape enclosed_by(Shape rings, const Box& window) {
  std::erase_if(rings, [&](const Ring& ring) { return !bounds_of(ring).touches(window); });
  const Box extent = bounds_of(rings);
  if (rings.size() == 1 && is_plainly_simple(rings.front())) {
    if (signed_area(rings.front()) < 0) std::reverse(rings.front().begin(), rings.front().end());
  } else {
    rings = even_odd(rings);
  }
  if (window.contains(extent.min) && window.contains(extent.max)) return rings;
  return intersect(rings, {ring_of(window)});
}

Shape one_side_of(Outline outline, const Box& known, const Box& window) {
  for (Polyline& bridge : bridges_over_gaps(outline.chains, known)) outline.chains.push_back(std::move(bridge));
  Outline bridged = join_pieces(std::move(outline.chains));
  Box frame = bounds_of(bridged.chains);
  frame.add(window.min);
  frame.add(window.max);
  for (Ring& ring : bridged.rings) outline.rings.push_back(std::move(ring));
  for (Polyline& chain : bridged.chains)
    outline.rings.push_back(closed_around(std::move(chain), known, frame.grown(1)));
  return enclosed_by(std::move(outline.rings), window);
}

}  // namespace bitumen
