#include "pipeline/streets/ribbon.hpp"

namespace bitumen {
namespace {

/// The cosine of the sharpest bend that is mitred instead of rounded.
constexpr double kMitreCosine = 0.9;
/// The cosine of the widest angle that one edge of an arc spans.
constexpr double kArcCosine = 0.9;
constexpr Vec2 kBluntSpoke{0.3, 0.954};
constexpr double kOverhang = 0.05;
constexpr double kUnchanged = 0.002;
constexpr double kFilletInset = 0.1;
constexpr size_t kUsualFilletPoints = 8;

struct Rib {
  Vec2 at{0};
  std::array<double, 2> half{};
};

/// Visits unit vectors strictly between two others, the short way round, or by way of `through` if they are opposite.
template <class Visit>
void sweep(Vec2 from, Vec2 to, Vec2 through, const Visit& visit) {
  const double cosine = glm::dot(from, to);
  if (cosine >= kArcCosine) return;
  const Vec2 middle = cosine < -kArcCosine ? through : glm::normalize(from + to);
  sweep(from, middle, through, visit);
  visit(middle);
  sweep(middle, to, through, visit);
}

/// The right-hand edge where a line bends at `at`.
void add_bend(Ring& ring, Vec2 before, Vec2 at, Vec2 after, double half) {
  const Vec2 lengths(glm::distance(before, at), glm::distance(at, after));
  const Vec2 in = (at - before) / lengths.x;
  const Vec2 out = (after - at) / lengths.y;
  const Vec2 right_in = -left_of(in);
  const Vec2 right_out = -left_of(out);
  const double cosine = glm::dot(in, out);
  const double sine = cross(in, out);
  const bool outer = sine >= 0;
  if (outer ? cosine > kMitreCosine : -sine * half < (1 + cosine) * std::min(lengths.x, lengths.y) / 2) {
    ring.push_back(at + (right_in + right_out) * (half / (1 + cosine)));
    return;
  }
  ring.push_back(at + right_in * half);
  if (outer) {
    sweep(right_in, right_out, in, [&](Vec2 spoke) { ring.push_back(at + spoke * half); });
  } else {
    // Going through the centre line keeps the overlap on the inside of a tight bend wound the right way.
    ring.push_back(at);
  }
  ring.push_back(at + right_out * half);
}

/// The end of a strand.
struct Cap {
  double bulge = 0;
  bool round = true;  ///< else it only has to fill the slight wedge between two arms that run straight on
};

Ring outline(std::span<const Rib> ribs, std::array<Cap, 2> caps) {
  Ring ring;
  ring.reserve(2 * ribs.size() + 8);
  const size_t last = ribs.size() - 1;
  for (const Side side : {kRight, kLeft}) {
    const auto rib = [&](size_t i) -> const Rib& { return ribs[side == kRight ? i : last - i]; };
    ring.push_back(rib(0).at - left_of(glm::normalize(rib(1).at - rib(0).at)) * rib(0).half[side]);
    for (size_t i = 1; i < last; ++i) add_bend(ring, rib(i - 1).at, rib(i).at, rib(i + 1).at, rib(i).half[side]);
    const Rib& end = rib(last);
    const Vec2 ahead = glm::normalize(end.at - rib(last - 1).at);
    ring.push_back(end.at - left_of(ahead) * end.half[side]);
    const Cap cap = caps[side == kRight ? 1 : 0];
    if (cap.bulge == 0) continue;
    const auto add_spoke = [&](Vec2 spoke) {
      ring.push_back(end.at + ahead * (spoke.x * cap.bulge) +
                     left_of(ahead) * (spoke.y * end.half[spoke.y < 0 ? side : 1 - side]));
    };
    if (cap.round) {
      sweep({0, -1}, {0, 1}, {1, 0}, add_spoke);
    } else {
      for (const double flank : {-1.0, 1.0}) add_spoke({kBluntSpoke.x, flank * kBluntSpoke.y});
    }
  }
  return ring;
}

std::array<double, 2> half_widths(const Station& station, Extent extent) {
  if (extent == Extent::Road) return station.road;
  if (extent == Extent::Edge) return station.edge;
  return {std::min(station.edge[kLeft], station.road[kLeft] + kKerbWidth),
          std::min(station.edge[kRight], station.road[kRight] + kKerbWidth)};
}

/// Whether an added station carries a height or a width that its neighbours do not.
bool matters(const Network& network, std::uint32_t i, Extent extent) {
  const Station& station = network.stations[i];
  const auto differs = [&](const Station& other) {
    const auto own = half_widths(station, extent);
    const auto theirs = half_widths(other, extent);
    return std::abs(other.height - station.height) + std::abs(own[0] - theirs[0]) + std::abs(own[1] - theirs[1]) >
           kUnchanged;
  };
  return station.mapped || station.near_slope || differs(network.stations[i - 1]) || differs(network.stations[i + 1]);
}

/// Whether two neighbouring arms are well over half a turn apart.
bool has_outer_corner(const Network& network, const Junction& junction) {
  for (size_t i = 0; i < junction.arms.size(); ++i) {
    const Vec2 a = network.heading(junction.arms[i]);
    const Vec2 b = network.heading(junction.arms[(i + 1) % junction.arms.size()]);
    if (cross(a, b) <= 0 && glm::dot(a, b) > -kBluntSpoke.y) return true;
  }
  return false;
}

/// A wide street that ends on a narrow one does not bulge through its far kerb.
Cap cap_at(const Network& network, std::uint32_t station, Extent extent) {
  const std::uint32_t junction = network.junction_at(station);
  if (junction == kNone) return {};
  const auto narrower = [&](std::uint32_t i, Extent of) {
    return std::ranges::min(half_widths(network.stations[i], of));
  };
  const double own = narrower(station, extent);
  const double verge = own - narrower(station, Extent::Road);
  double widest_other = 0;
  for (const Arm arm : network.junctions[junction].arms) {
    const std::uint32_t other = network.end_station(arm);
    if (other == station) continue;
    widest_other = std::max(widest_other, std::min(narrower(other, extent), narrower(other, Extent::Road) + verge));
  }
  if (widest_other == 0) return {own};
  return {std::min(widest_other, own) * kArcCosine, has_outer_corner(network, network.junctions[junction])};
}

}  // namespace

std::vector<Run> runs_of(std::span<const std::uint32_t> segments) {
  std::vector<Run> runs;
  for (const std::uint32_t segment : segments) {
    if (runs.empty() || runs.back().last != segment) runs.push_back({segment, segment});
    ++runs.back().last;
  }
  return runs;
}

Ring ribbon(const Network& network, Run run, Extent extent) {
  std::vector<Rib> ribs;
  ribs.reserve(run.last - run.first + 3);
  for (std::uint32_t i = run.first; i <= run.last; ++i) {
    if (i == run.first || i == run.last || matters(network, i, extent)) {
      ribs.push_back({network.stations[i].at, half_widths(network.stations[i], extent)});
    }
  }
  const std::array caps{cap_at(network, run.first, extent), cap_at(network, run.last, extent)};
  if (network.junction_at(run.first) == kNone) {
    ribs.insert(ribs.begin(), {ribs.front().at - network.direction(run.first - 1) * kOverhang, ribs.front().half});
  }
  if (network.junction_at(run.last) == kNone) {
    ribs.push_back({ribs.back().at + network.direction(run.last) * kOverhang, ribs.back().half});
  }
  return outline(ribs, caps);
}

Ring ribbon(std::span<const Vec2> line, double half_width) {
  std::vector<Rib> ribs;
  ribs.reserve(line.size());
  for (const Vec2 p : line) {
    if (ribs.empty() || ribs.back().at != p) ribs.push_back({p, {half_width, half_width}});
  }
  return ribs.size() < 2 ? Ring{} : outline(ribs, {});
}

Ring fillet(const Corner& corner, Extent extent) {
  Vec2 radii(corner.radius);
  for (const int i : {0, 1}) {
    if (extent != Extent::Road)
      radii[i] -= extent == Extent::Kerb ? std::min(kKerbWidth, corner.verges[i]) : corner.verges[i];
  }
  if (std::max(radii.x, radii.y) <= 0) return {};
  radii = glm::max(radii, 0.0);
  const Vec2 from = glm::normalize(corner.feet[0] - corner.centre);
  const Vec2 to = glm::normalize(corner.feet[1] - corner.centre);
  // Its inner sides are hidden in the road. Were they on the centre lines, all of a junction's fillets would touch,
  // which is slow to overlay.
  const double inset = kFilletInset * (1 + static_cast<int>(extent));
  const Vec2 inward = glm::normalize(corner.junction - corner.centre);
  Ring ring;
  ring.reserve(kUsualFilletPoints);
  ring = {corner.feet[1] - to * inset, corner.junction - inward * inset, corner.feet[0] - from * inset,
          corner.centre + from * radii.x};
  sweep(from, to, inward, [&](Vec2 spoke) {
    const double share = glm::distance(spoke, from) / (glm::distance(spoke, from) + glm::distance(spoke, to));
    ring.push_back(corner.centre + spoke * std::lerp(radii.x, radii.y, share));
  });
  ring.push_back(corner.centre + to * radii.y);
  return ring;
}

}  // namespace bitumen
