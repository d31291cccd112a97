#include "pipeline/geometry/overlay.hpp"

// Most of a tile's outlines are hidden, inside their own layer or under another. So each ring is followed on both its
// sides, counting the layers entered and left, and only the stretches that part two regions are kept.

namespace bitumen {
namespace {

using Edge = LayerIndex::Edge;

constexpr std::uint32_t kBoxLayer = LayerIndex::kMostLayers - 1;
constexpr std::uint8_t kOutside = UINT8_MAX;

/// A crossing is often at an exact half, and must round the same way whichever edge it is worked out from.
Vec2 whole(Vec2 p) {
  constexpr double kOverHalf = 0.500123;
  return glm::floor(p + kOverHalf);
}

void add_ring(const Ring& ring, std::uint32_t layer, Overlay::Outlines& outlines) {
  if (ring.empty()) return;
  auto& [edges, before] = outlines;
  const size_t first = edges.size();
  Vec2 from = whole(ring.back() * kMillimetres);
  for (const Vec2 p : ring) {
    const Vec2 to = whole(p * kMillimetres);
    if (to == from) continue;
    before.push_back(edges.size() - 1);
    edges.push_back({std::exchange(from, to), to, layer});
  }
  if (edges.size() > first) before[first] = edges.size() - 1;
}

Overlay::Outlines outlines_of(const Box& box, std::span<const Shape> layers) {
  Overlay::Outlines outlines;
  size_t points = 0;
  for (const Shape& layer : layers) {
    for (const Ring& ring : layer) points += ring.size();
  }
  const Ring frame = ring_of(box);
  outlines.edges.reserve(points + frame.size());
  outlines.before.reserve(points + frame.size());
  for (std::uint32_t layer = 0; layer < layers.size(); ++layer) {
    for (const Ring& ring : layers[layer]) add_ring(ring, layer, outlines);
  }
  add_ring(frame, kBoxLayer, outlines);
  return outlines;
}

/// Where another edge meets an edge, and what that adds to its layer's winding on each side.
struct Meeting {
  double fraction = 0;
  std::uint32_t edge = 0;
  std::uint8_t layer = 0;
  std::int8_t left = 0;
  std::int8_t right = 0;
  bool touches = false;  ///< the other edge ends here, perhaps after running along this one
};

/// Whether `ray` is passed in turning anticlockwise from `first` to `last`, a whole turn if they are alike.
bool passed(Vec2 first, Vec2 last, Vec2 ray) {
  const double turn = cross(first, last);
  if (turn > 0) return cross(first, ray) > 0 && cross(ray, last) > 0;
  if (turn < 0 || glm::dot(first, last) < 0) return cross(first, ray) > 0 || cross(ray, last) > 0;
  return cross(first, ray) != 0 || glm::dot(first, ray) < 0;
}

class MeetingFinder {
 public:
  explicit MeetingFinder(const Overlay::Outlines& outlines) : edges_(outlines.edges), before_(outlines.before) {
    found_.reserve(3 * edges_.size());
  }

  /// Sorts the others into those that it crosses and those that it may touch, with no branch to guess wrong.
  void compare(std::uint32_t i, std::span<std::uint32_t> others) {
    if (touching_.size() < others.size()) touching_.resize(others.size());
    size_t crossings = 0;
    size_t touches = 0;
    const Edge own = edges_[i];
    const std::uint32_t before = before_[i];
    std::uint32_t* const touching = touching_.data();
    for (const std::uint32_t j : others) {
      const auto [own_ends, their_ends] = sides_of(own, edges_[j]);
      const double apart = std::max(own_ends[0] * own_ends[1], their_ends[0] * their_ends[1]);
      others[crossings] = touching[touches] = j;
      crossings += static_cast<size_t>(apart < 0);
      touches += static_cast<size_t>(std::abs(apart) <= 0);
    }
    for (const std::uint32_t j : others.first(crossings)) {
      const auto [own_ends, their_ends] = sides_of(own, edges_[j]);
      add_crossing(i, j, own_ends, their_ends);
      add_crossing(j, i, their_ends, own_ends);
    }
    for (const std::uint32_t j : std::span(touching, touches)) {
      const auto [own_ends, their_ends] = sides_of(own, edges_[j]);
      // An edge has nothing to learn from the next, unless that doubles back along it.
      if ((before == j || before_[j] == i) && own_ends != Vec2(0)) continue;
      add_touch(i, j, own_ends, their_ends);
      add_touch(j, i, their_ends, own_ends);
    }
  }

  /// For each edge, in order along it.
  [[nodiscard]] Buckets<Meeting> meetings() const {
    Buckets<Meeting> meetings(edges_.size(), [&](const auto& add) {
      for (const Meeting& meeting : found_) add(meeting.edge, meeting);
    });
    for (size_t edge = 0; edge < edges_.size(); ++edge) {
      if (meetings[edge].size() > 1) std::ranges::sort(meetings[edge], {}, &Meeting::fraction);
    }
    return meetings;
  }

 private:
  /// For each of two edges, how far its two ends are to the left of the other.
  static std::array<Vec2, 2> sides_of(const Edge& a, const Edge& b) {
    const Vec2 gap = b.from - a.from;
    const double turn = cross(a.to - a.from, b.to - b.from);
    const double a_start = cross(gap, b.to - b.from);
    const double b_start = cross(a.to - a.from, gap);
    return {Vec2(a_start, a_start - turn), Vec2(b_start, b_start + turn)};
  }

  void add(std::uint32_t edge, std::uint32_t other, double fraction, int left, int right, bool touches) {
    found_.push_back({fraction, edge, static_cast<std::uint8_t>(edges_[other].layer), static_cast<std::int8_t>(left),
                      static_cast<std::int8_t>(right), touches});
  }

  void add_crossing(std::uint32_t edge, std::uint32_t other, Vec2 own, Vec2 theirs) {
    add(edge, other, own[0] / (own[0] - own[1]), static_cast<int>(theirs[0] > 0) - static_cast<int>(theirs[1] > 0),
        static_cast<int>(theirs[1] < 0) - static_cast<int>(theirs[0] < 0), theirs[0] * theirs[1] == 0);
  }

  void add_touch(std::uint32_t edge, std::uint32_t other, Vec2 own, Vec2 theirs) {
    if (own[0] * own[1] < 0) return add_crossing(edge, other, own, theirs);
    const Vec2 start = edges_[edge].from;
    const Vec2 ahead = edges_[edge].to - start;
    const std::array rays{edges_[other].from - start, edges_[other].to - start};
    if (own[0] == 0 && glm::dot(rays[0], rays[1]) <= 0) {
      // The other edge is at this one's first corner, and each side crosses the parts of it that lie that way.
      const Vec2 back = edges_[before_[edge]].from - start;
      const auto count = [&](Vec2 first, Vec2 last) {
        return static_cast<int>(passed(first, last, rays[1])) - static_cast<int>(passed(first, last, rays[0]));
      };
      const int left = -count(ahead, back);
      const int right = count(back, ahead);
      if (left != 0 || right != 0) add(edge, other, 0, left, right, false);
    }
    if (own != Vec2(0)) return;
    for (const Vec2 ray : rays) {
      const double fraction = glm::dot(ray, ahead) / glm::dot(ahead, ahead);
      if (fraction > 0 && fraction < 1) add(edge, other, fraction, 0, 0, true);
    }
  }

  std::span<const Edge> edges_;
  std::span<const std::uint32_t> before_;
  std::vector<Meeting> found_;
  std::vector<std::uint32_t> touching_;
};

/// What covers a place that moves.
class Cover {
 public:
  explicit Cover(const LayerIndex::Windings& windings) : windings_(windings) {
    for (std::uint32_t layer = 0; layer < windings.size(); ++layer)
      layers_ |= static_cast<std::uint32_t>(windings[layer] > 0) << layer;
  }

  void wind(std::uint32_t layer, int by) {
    windings_[layer] += by;
    layers_ = (layers_ & ~(1U << layer)) | static_cast<std::uint32_t>(windings_[layer] > 0) << layer;
  }

  [[nodiscard]] std::uint32_t layers() const { return layers_; }

 private:
  LayerIndex::Windings windings_;
  std::uint32_t layers_ = 0;
};

/// Follows one ring.
class Tracer {
 public:
  Tracer(const std::array<LayerIndex::Windings, 2>& start, const RegionRule& region_of)
      : region_of_(region_of), left_(start[0]), right_(start[1]), regions_(regions()) {}

  void follow(const Edge& edge, std::span<const Meeting> meetings, std::vector<Border>& borders) {
    double start = 0;
    const auto end_stretch = [&](double end) {
      const double begin = std::exchange(start, end);
      if (regions_[0] == regions_[1]) return;
      const Vec2 from = edge.from + whole((edge.to - edge.from) * begin);
      const Vec2 to = edge.from + whole((edge.to - edge.from) * end);
      if (from != to) borders.push_back({from / kMillimetres, to / kMillimetres, regions_[0], regions_[1]});
    };
    for (auto meeting = meetings.begin(); meeting != meetings.end();) {
      const double fraction = meeting->fraction;
      bool touched = false;
      for (; meeting != meetings.end() && meeting->fraction == fraction; ++meeting) {
        left_.wind(meeting->layer, meeting->left);
        right_.wind(meeting->layer, meeting->right);
        touched |= meeting->touches;
      }
      const Regions next = regions();
      // Edges that run along each other are cut at the same places, so that they give the same borders.
      if (next != regions_ || touched) end_stretch(fraction);
      regions_ = next;
    }
    end_stretch(1);
  }

 private:
  using Regions = std::array<std::uint8_t, 2>;

  /// Only a border's regions are named.
  [[nodiscard]] Regions regions() const {
    constexpr Regions kHidden{kOutside, kOutside};
    const std::uint32_t left = left_.layers();
    const std::uint32_t right = right_.layers();
    if (left == right || (left & right) >> kBoxLayer == 0) return kHidden;
    const Regions both{region_of_(left ^ 1U << kBoxLayer), region_of_(right ^ 1U << kBoxLayer)};
    return both[0] == both[1] ? kHidden : both;
  }

  const RegionRule& region_of_;
  Cover left_;
  Cover right_;
  Regions regions_;
};

}  // namespace

Overlay::Overlay(const Box& box, std::span<const Shape> layers, RegionRule region_of)
    : region_of_(std::move(region_of)),
      outlines_(outlines_of(box, layers)),
      index_({box.min * kMillimetres, box.max * kMillimetres}, outlines_.edges) {}

std::vector<Border> Overlay::borders() const {
  MeetingFinder finder(outlines_);
  index_.for_each_near([&](std::uint32_t edge, std::span<std::uint32_t> others) { finder.compare(edge, others); });
  const Buckets<Meeting> meetings = finder.meetings();

  const auto& [edges, before] = outlines_;
  std::vector<Border> borders;
  borders.reserve(edges.size());
  for (size_t first = 0; first < edges.size(); first = before[first] + 1) {
    Tracer tracer(index_.windings_beside(edges[first].from, edges[first].to - edges[first].from), region_of_);
    // The tracer starts past the ring's first corner.
    std::span<const Meeting> ahead = meetings[first];
    while (!ahead.empty() && ahead.front().fraction == 0) ahead = ahead.subspan(1);
    for (size_t i = first; i <= before[first]; ++i) tracer.follow(edges[i], i == first ? ahead : meetings[i], borders);
  }
  return borders;
}

std::uint8_t Overlay::region_at(Vec2 p) const {
  return region_of_(Cover(index_.windings(p * kMillimetres)).layers() & ~(1U << kBoxLayer));
}

}  // namespace bitumen
