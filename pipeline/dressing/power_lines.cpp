#include "pipeline/dressing/power_lines.hpp"

#include "pipeline/dressing/kerbside.hpp"
#include "pipeline/dressing/street_kits.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kPoleFromJunction = 13;
constexpr double kPoleBehindKerb = 0.75;
constexpr double kPoleRadius = 0.3;
constexpr double kPoleHeight = 9;
constexpr double kArmReach = 1.3;
constexpr double kPoleRoom = 2;
constexpr double kShortestSpan = 5;
constexpr double kLongestSpanShare = 2.1;  ///< of the spacing, so that wires pass a missing pole
constexpr double kSagShare = 0.025;        ///< of a span
constexpr int kWirePieces = 5;
constexpr double kWireRadius = 0.028;
/// Poles stand on the side of a street that faces this way. Few streets run exactly along it.
constexpr Vec2 kWiredFace{0.83, 0.56};

Vec3 hanging(Vec3 from, Vec3 to, double share) {
  return glm::mix(from, to, share) - Vec3(0, 0, 4 * share * (1 - share) * kSagShare * plan_distance(from, to));
}

Fixtures poles_along(const Room& room, const Strand& strand, double spacing) {
  Fixtures poles;
  for (const KerbPoint& kerb :
       along_kerb(room.site(), strand, wired_side(room.site(), strand), spacing, kPoleFromJunction)) {
    if (!has_power_lines(*kerb.way)) continue;
    for (const double slide : {0.0, 2.0, -2.0}) {
      const Vec2 at = kerb.behind(kPoleBehindKerb) + left_of(kerb.outward) * slide;
      const auto under = room.footing(at, kPoleRadius, kPoleHeight);
      if (!under || under->surface == Surface::Road) continue;
      if (room.elbow_room({at, under->ground}, kArmReach) < kArmReach) continue;
      poles.push_back(
          {.kit = &pole_kit(), .at = {at, under->ground}, .heading = left_of(kerb.outward), .room = kPoleRoom});
      break;
    }
  }
  return poles;
}

}  // namespace

Side wired_side(const Site& site, const Strand& strand) {
  const std::vector<Station>& stations = site.network().stations;
  return glm::dot(left_of(stations[strand.last].at - stations[strand.first].at), kWiredFace) > 0 ? kLeft : kRight;
}

double longest_span(double spacing) { return kLongestSpanShare * spacing; }

PowerLines::PowerLines(const Room& room, double spacing, const Fixtures& earlier)
    : room_(room), longest_span_(longest_span(spacing)), poles_(earlier) {
  const Network& network = room.site().network();
  std::vector<Fixtures> rows(network.strands.size());
  for_each_in_batches(rows.size(), [&](size_t i) { rows[i] = poles_along(room, network.strands[i], spacing); });
  for (const Fixtures& row : rows) extend(poles_, row);
  const std::vector<char> clear = clear_of_earlier(poles_, earlier.size());

  std::vector<std::vector<size_t>> ends(network.junctions.size());
  size_t pole = earlier.size();
  for (size_t strand = 0; strand < rows.size(); ++strand) {
    std::vector<size_t> row;
    for (const size_t end = pole + rows[strand].size(); pole < end; ++pole) {
      if (clear[pole] != 0) row.push_back(pole);
    }
    if (row.empty()) continue;
    for (size_t i = 1; i < row.size(); ++i) link(row[i - 1], row[i]);
    ends[network.strands[strand].from].push_back(row.front());
    ends[network.strands[strand].to].push_back(row.back());
  }
  for (const std::vector<size_t>& around : ends) {
    for (size_t i = 1; i < around.size(); ++i) {
      const auto distance = [&](size_t other) { return glm::distance(poles_[other].at, poles_[around[i]].at); };
      link(around[i], std::ranges::min(std::span(around).first(i), {}, distance));
    }
  }
}

void PowerLines::link(size_t from, size_t to) {
  const Vec3 a = placed(poles_[from], kInsulators[1]);
  const Vec3 b = placed(poles_[to], kInsulators[1]);
  const double length = plan_distance(a, b);
  if (length < kShortestSpan || length > longest_span_) return;
  const int steps = static_cast<int>(length / kShortestSpan) + 1;
  for (int step = 1; step < steps; ++step) {
    const Vec3 p = hanging(a, b, static_cast<double>(step) / steps);
    const Sounding under = room_.sound(p);
    if (std::max(under.ground + kHeadroom, under.cover) + 1 > p.z || room_.to_walls(p, kArmReach) < kArmReach) return;
  }
  spans_.emplace_back(from, to);
}

Fixtures PowerLines::poles() const {
  std::vector<bool> wired(poles_.size());
  for (const auto& [from, to] : spans_) wired[from] = wired[to] = true;
  Fixtures poles;
  for (size_t i = 0; i < poles_.size(); ++i) {
    if (wired[i]) poles.push_back(poles_[i]);
  }
  return poles;
}

void PowerLines::string_wires(TiledTubes& wires) const {
  for (const auto& [from, to] : spans_) {
    const Vec2 ahead = unit(poles_[to].at - poles_[from].at);
    const Vec3 left(left_of(ahead) * kWireRadius, 0);
    const Vec3 up(0, 0, kWireRadius);
    const auto tie = [&](const Fixture& pole, size_t wire) {
      return placed(pole, kInsulators[glm::dot(pole.heading, ahead) > 0 ? wire : kInsulators.size() - 1 - wire]);
    };
    for (size_t wire = 0; wire < kInsulators.size(); ++wire) {
      std::array<Section, kWirePieces + 1> sections{};
      for (int i = 0; i <= kWirePieces; ++i) {
        const Vec3 p = hanging(tie(poles_[from], wire), tie(poles_[to], wire), static_cast<double>(i) / kWirePieces);
        sections[i] = {p + left, p + up, p - left, p - up};
      }
      wires.add(poles_[from].at, sections);
    }
  }
}

}  // namespace bitumen
