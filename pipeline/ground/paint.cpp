#include "pipeline/ground/paint.hpp"

#include "pipeline/ground/approaches.hpp"
#include "pipeline/streets/ribbon.hpp"

namespace bitumen {
namespace {

constexpr double kDashPeriod = 9;
constexpr double kDashLength = 3;
constexpr double kLineWidth = 0.14;
constexpr double kNarrowestMarkedLane = 2.4;
/// From the middle of the last dash to the kerb line of a cross street.
constexpr double kJunctionSetback = 4;
/// The sine of the angle above which a street crosses another, and does not run with it.
constexpr double kCrossingSine = 0.35;
constexpr double kZebraPeriod = 1;
constexpr double kZebraLength = 3;
constexpr double kRailGauge = 1.435;
constexpr double kRailWidth = 0.1;

class Painter {
 public:
  Painter(const Site& site, Drape& drape) : site_(site), network_(site.network()), drape_(drape) {}

  void add_zebra(const Way& crossing) {
    double next = kZebraPeriod / 2;
    for (size_t i = 1; i < crossing.points.size(); ++i) {
      const Vec2 from = crossing.points[i - 1];
      const Vec2 to = crossing.points[i];
      const double length = glm::distance(from, to);
      while (next < length) {
        const Vec2 middle = from + (to - from) * (next / length);
        const Vec2 half = left_of(to - from) * (kZebraLength / 2 / length);
        drape_.strip(Material::Paint, middle - half, middle + half, kZebraPeriod / 2);
        next += kZebraPeriod;
      }
      next -= length;
      zebras_.emplace_back(from, to);
    }
  }

  void add_dashes(std::uint32_t segment) {
    const Way& on = site_.way(segment);
    const int lanes = on.lanes_forward + on.lanes_backward;
    if (on.kind > WayClass::Raceway || on.kind == WayClass::LivingStreet || lanes < 2) return;
    const Station& station = network_.stations[segment];
    const double along = (std::floor(station.along / kDashPeriod + 0.5) + 0.5) * kDashPeriod;
    if (along > network_.stations[segment + 1].along) return;
    const double width = station.road[kLeft] + station.road[kRight];
    const Vec2 from = network_.point_along(segment, along - kDashLength / 2);
    const Vec2 to = network_.point_along(segment, along + kDashLength / 2);
    if (width < lanes * kNarrowestMarkedLane || from == to) return;
    for (int line = 1; line < lanes; ++line) {
      const Vec2 shift = left_of(glm::normalize(to - from)) * (width * line / lanes - station.road[kRight]);
      const Vec2 middle = (from + to) / 2.0 + shift;
      if (!in_junction(segment, middle) && !on_zebra(middle))
        drape_.strip(Material::Paint, from + shift, to + shift, kLineWidth);
    }
  }

  void add_rails(Run run) {
    for (std::uint32_t from = run.first, to = from + 1; to <= run.last; ++to) {
      if (to < run.last && !network_.stations[to].mapped && network_.lowest(to) == network_.highest(to)) continue;
      const Vec2 a = network_.stations[from].at;
      const Vec2 b = network_.stations[to].at;
      const Vec2 half = left_of(network_.direction(from)) * (kRailGauge / 2);
      for (const Vec2 shift : {half, -half})
        drape_.strip(Material::Steel, a + shift, b + shift, kRailWidth, Bed::RoadOrTrack);
      from = to;
    }
  }

 private:
  [[nodiscard]] bool in_junction(std::uint32_t segment, Vec2 p) const {
    const std::span<const Contact> contacts = site_.contacts().of(segment);
    return std::any_of(contacts.begin(), contacts.end(), [&](const Contact& contact) {
      if (contact.relation != Relation::Level || !is_public(site_.way(contact.other).kind)) return false;
      const Offset offset = offset_from(network_, contact.other, p);
      if (std::abs(cross(network_.direction(segment), network_.direction(contact.other))) > kCrossingSine) {
        return offset.distance < offset.road + kJunctionSetback;
      }
      return offset.fraction >= 0 && offset.fraction <= 1 && offset.distance < offset.road;
    });
  }

  [[nodiscard]] bool on_zebra(Vec2 p) const {
    constexpr double kClearance = (kZebraLength + kDashLength) / 2 + 0.5;
    return std::any_of(zebras_.begin(), zebras_.end(), [&](const std::pair<Vec2, Vec2>& zebra) {
      const auto [a, b] = zebra;
      return Box::around(a, b).grown(kClearance).contains(p) &&
             glm::distance(p, a + (b - a) * nearest_fraction(p, a, b)) < kClearance;
    });
  }

  const Site& site_;
  const Network& network_;
  Drape& drape_;
  std::vector<std::pair<Vec2, Vec2>> zebras_;
};

}  // namespace

void add_paint(const Site& site, const Sheet& sheet, const Floor& floor, const Markings& markings, MeshBuilder& mesh) {
  if (sheet.segments.empty() && markings.bay_lines.empty()) return;
  Drape drape(floor, mesh);
  if (markings.approaches) mark_approaches(site, sheet, drape);
  if (sheet.carrier == Carrier::Ground) {
    for (const auto& [from, to] : markings.bay_lines) drape.strip(Material::Paint, from, to, kLineWidth, Bed::CarPark);
  }
  Painter painter(site, drape);
  for (const std::uint32_t i : markings.crossings) {
    const Way& crossing = site.features().ways[i];
    const Carrier carrier = crossing.structure == Structure::Bridge ? Carrier::Bridge : Carrier::Ground;
    if (carrier == sheet.carrier) painter.add_zebra(crossing);
  }
  for (const Run run : runs_of(sheet.segments)) {
    const Mode mode = site.network().mode(run.first);
    if (mode == Mode::Rail) painter.add_rails(run);
    if (mode != Mode::Street) continue;
    for (std::uint32_t segment = run.first; segment < run.last; ++segment) painter.add_dashes(segment);
  }
}

}  // namespace bitumen
