#include "pipeline/ground/floor.hpp"

#include <numeric>

namespace bitumen {
namespace {

/// Less than the deck's thickness, so that no slit shows under a bridge that lies on the ground.
constexpr double kUndercroftDepth = 0.45;

/// Crossing outlines leave corners a hair apart. As floats, their triangles could face any way at all.
void merge_close_corners(Partition& plan) {
  constexpr double kClose = 0.008;
  std::vector<std::uint32_t> merged(plan.points.size());
  std::iota(merged.begin(), merged.end(), 0);
  const auto root = [&](std::uint32_t corner) {
    while (merged[corner] != corner) corner = merged[corner];
    return corner;
  };
  const Box border = bounds_of(plan.points);
  // A corner on the tile's border stays where it is.
  const auto inset = [&](std::uint32_t corner) {
    const Vec2 gaps = glm::min(plan.points[corner] - border.min, border.max - plan.points[corner]);
    return std::pair{std::min(gaps.x, gaps.y), std::max(gaps.x, gaps.y)};
  };
  for (const Triangle& triangle : plan.triangles) {
    for (int k = 0; k < 3; ++k) {
      const std::uint32_t a = root(triangle[k]);
      const std::uint32_t b = root(triangle[(k + 1) % 3]);
      const Vec2 gap = plan.points[a] - plan.points[b];
      if (glm::dot(gap, gap) < kClose * kClose) merged[a] = merged[b] = inset(a) < inset(b) ? a : b;
    }
  }
  for (Triangle& triangle : plan.triangles) {
    for (std::uint32_t& corner : triangle) corner = root(corner);
  }
}

class Lifter {
 public:
  Lifter(const Site& site, const Sheet& sheet, const Relief& relief, Floor& floor)
      : site_(site),
        sheet_(sheet),
        relief_(relief),
        floor_(floor),
        on_road_(floor.plan.points.size()),
        slots_(floor.plan.points.size() * static_cast<size_t>(Tier::Count), kNone) {}

  void lift() {
    const Partition& plan = floor_.plan;
    for (std::uint32_t i = 0; i < plan.triangles.size(); ++i) {
      if (!floor_.region(i).driven()) continue;
      for (const std::uint32_t corner : plan.triangles[i]) on_road_[corner] = true;
    }
    floor_.triangles.resize(plan.triangles.size());
    floor_.points.reserve(2 * plan.points.size());
    for (std::uint32_t i = 0; i < plan.triangles.size(); ++i) {
      const Tier tier = floor_.region(i).tier();
      if (tier == Tier::Void) continue;
      for (int k = 0; k < 3; ++k) {
        const std::uint32_t corner = plan.triangles[i][k];
        std::uint32_t& slot = slots_[corner * static_cast<size_t>(Tier::Count) + static_cast<size_t>(tier)];
        if (slot == kNone) {
          slot = floor_.points.size();
          floor_.points.emplace_back(plan.points[corner], height(tier, corner, i));
        }
        floor_.triangles[i][k] = slot;
      }
    }
  }

 private:
  double height(Tier tier, std::uint32_t corner, std::uint32_t triangle) {
    const Vec2 p = floor_.plan.points[corner];
    // This is what makes the kerb a chamfer: its foot touches the road and its top does not.
    const double kerb = on_road_[corner] ? 0 : kKerbHeight;
    if (tier == Tier::Water) return water(p, triangle);
    if (tier == Tier::Street) return street(p) + kerb;
    const double land = site_.land_height(p) + kerb;
    if (tier == Tier::Land) return land;
    const std::uint32_t bridge = segment_under(site_, relief_.low_bridges(), p);
    return bridge == kNone ? land : std::min(land, site_.street_height(p, bridge) - kUndercroftDepth);
  }

  double street(Vec2 p) {
    // This spares most points the search for their segment.
    if (sheet_.carrier == Carrier::Ground && site_.level_in({p, p})) return 0;
    std::uint32_t segment = segment_under(site_, sheet_.segments, p);
    if (segment == kNone) segment = sheet_.segments.front();
    if (sheet_.carrier == Carrier::Tunnel) floor_.ceilings.push_back(ceiling_at(site_, p, segment));
    return site_.street_height(p, segment);
  }

  /// A corner is on the shore, so the triangle's middle says whose water it is.
  [[nodiscard]] double water(Vec2 p, std::uint32_t triangle) const {
    Vec2 middle{0};
    for (const std::uint32_t corner : floor_.plan.triangles[triangle]) middle += floor_.plan.points[corner] / 3.0;
    const Landform& landform = site_.landform();
    for (const Vec2 probe : {middle, p}) {
      if (const auto area = landform.water_at(probe)) return landform.water_level(*area, p);
    }
    return landform.ground(p) - kBankHeight;
  }

  const Site& site_;
  const Sheet& sheet_;
  const Relief& relief_;
  Floor& floor_;
  std::vector<bool> on_road_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace

Floor lift(const Site& site, const Sheet& sheet, const Relief& relief, Partition plan) {
  merge_close_corners(plan);
  Floor floor{.carrier = sheet.carrier, .plan = std::move(plan)};
  Lifter(site, sheet, relief, floor).lift();
  return floor;
}

double ceiling_at(const Site& site, Vec2 p, std::uint32_t segment) {
  const Network& network = site.network();
  const double fraction = std::clamp(offset_from(network, segment, p).fraction, 0.0, 1.0);
  return site.street_height(p, segment) +
         std::lerp(network.stations[segment].headroom, network.stations[segment + 1].headroom, fraction);
}

void add_surfaces(const Floor& floor, MeshBuilder& mesh) {
  std::array<std::vector<Triangle>, static_cast<size_t>(Cladding::Count)> by_cladding;
  std::vector<Triangle> all;
  for (std::uint32_t i = 0; i < floor.triangles.size(); ++i) {
    const Cladding cladding = floor.region(i).cladding;
    if (cladding == Cladding::Void) continue;
    by_cladding[static_cast<size_t>(cladding)].push_back(floor.triangles[i]);
    if (floor.carrier != Carrier::Ground) all.push_back(floor.triangles[i]);
  }
  for (size_t i = 0; i < by_cladding.size(); ++i) {
    if (!by_cladding[i].empty())
      mesh.surface(material_of(static_cast<Cladding>(i)), floor.points, by_cladding[i], Facing::Up);
  }
  if (all.empty()) return;
  const bool tunnel = floor.carrier == Carrier::Tunnel;
  std::vector<Vec3> points = floor.points;
  for (size_t i = 0; i < points.size(); ++i) points[i].z = tunnel ? floor.ceilings[i] : points[i].z - kDeckThickness;
  mesh.surface(tunnel ? Material::TunnelLining : Material::Concrete, points, all, Facing::Down);
}

}  // namespace bitumen
