#include "pipeline/ground/plan.hpp"

#include "pipeline/geometry/clip.hpp"
#include "pipeline/ground/region.hpp"
#include "pipeline/streets/ribbon.hpp"

namespace bitumen {
namespace {

/// Sheets overlap by this much where they meet, so that rounding leaves no crack.
constexpr double kSeamOverlap = 0.02;
/// Where a road passes from one sheet to another, both follow its height this closely.
constexpr double kJointSpacing = 1.2;
constexpr double kSeamSpacing = 4;
constexpr double kCropMargin = 2;
/// A car park or mall stops at the footpath of a street that is this far off the ground.
constexpr double kFlushRise = 1;
constexpr double kStraightCosine = 0.985;
/// Two planes whose slopes differ by this much part by about 0.2 m across a lane.
constexpr double kWarpingSlope = 0.06;

enum Layer : std::uint8_t {
  kRoad,
  kBusway,
  kPaved,
  kKerb,
  kWalk,
  kTrack,
  kContextRoad,
  kContextKerb,
  kContextEdge,
  kSenior,
  kLid,
  kUndercroft,
  kApronKerb,
  kFirstCover,  ///< then one for each `Cover`
  kLayerCount = kFirstCover + static_cast<int>(Cover::Yard) + 1
};

using Layers = std::array<Shape, kLayerCount>;

int layer_of(Cover cover) { return kFirstCover + static_cast<int>(cover); }

struct Covering {
  std::uint32_t bits = 0;

  [[nodiscard]] bool has(int layer) const { return (bits >> layer) % 2 == 1; }
  [[nodiscard]] bool has(Cover cover) const { return has(layer_of(cover)); }
};

Cladding street_cladding(Covering at) {
  if (at.has(kRoad)) return Cladding::Road;
  if (at.has(kBusway)) return Cladding::Busway;
  if (at.has(kPaved)) return Cladding::PavedRoad;
  if (!at.has(kKerb) && !at.has(kWalk) && !at.has(kTrack)) return Cladding::Void;
  if (at.has(kContextRoad)) return Cladding::Road;
  if (at.has(kKerb) || at.has(kContextKerb)) return Cladding::Kerb;
  return at.has(kTrack) ? Cladding::Track : Cladding::Walk;
}

Cladding land_cladding(Covering at) {
  if (at.has(Cover::Water) && !at.has(kLid)) return Cladding::Water;
  if (at.has(kUndercroft)) return Cladding::Undercroft;
  if (at.has(Cover::Mall)) return Cladding::Mall;
  if (at.has(Cover::CarPark)) return Cladding::CarPark;
  if (at.has(kApronKerb)) return Cladding::ApronKerb;
  if (at.has(Cover::Footpath)) return Cladding::Path;
  if (at.has(Cover::Sand)) return Cladding::Sand;
  if (at.has(Cover::Ballast)) return Cladding::Ballast;
  if (at.has(Cover::Wood)) return Cladding::Wood;
  if (at.has(Cover::Park)) return Cladding::Park;
  return at.has(Cover::Yard) ? Cladding::Yard : Cladding::Grass;
}

Region deck_region(Covering at) {
  const Cladding street = at.has(kSenior) ? Cladding::Void : street_cladding(at);
  return {street, street == Cladding::Void && at.has(kContextEdge)};
}

Region ground_region(Covering at) {
  const Region street{street_cladding(at)};
  const Region land{land_cladding(at), at.has(kContextEdge) || at.has(kLid)};
  if (street.cladding == Cladding::Void) return land;
  // The kerbs and footpaths of aisles and lanes vanish where they run through a car park or a mall.
  const bool swallowed = land.driven() || (land.cladding == Cladding::ApronKerb && street.cladding != Cladding::Kerb);
  return swallowed && !street.driven() ? land : street;
}

class Planner {
 public:
  Planner(const Site& site, const Box& box)
      : site_(site),
        network_(site.network()),
        box_(box),
        corners_(site.keep_clear().corners().find(box.grown(kCropMargin))) {}

  void add_streets(const Sheet& sheet) {
    const auto kind = [&](std::uint32_t segment) { return site_.way(segment).kind; };
    const std::span<const std::uint32_t> own = sheet.segments;
    add(kRoad, own, Extent::Road,
        [&](std::uint32_t s) { return kind(s) < WayClass::Pedestrian && kind(s) != WayClass::Busway; });
    add(kBusway, own, Extent::Road, [&](std::uint32_t s) { return kind(s) == WayClass::Busway; });
    add(kPaved, own, Extent::Road, [&](std::uint32_t s) { return kind(s) == WayClass::Pedestrian; });
    add(kKerb, own, Extent::Kerb, [&](std::uint32_t s) { return is_street(kind(s)); });
    add(kWalk, own, Extent::Edge, [&](std::uint32_t s) { return kind(s) != WayClass::Rail && has_walk(s); });
    add(kTrack, own, Extent::Edge, [&](std::uint32_t s) { return kind(s) == WayClass::Rail; });
    add(kContextRoad, sheet.context, Extent::Road, [&](std::uint32_t s) { return is_street(kind(s)); });
    add(kContextKerb, sheet.context, Extent::Kerb, [&](std::uint32_t s) { return is_street(kind(s)); });
    add(kContextEdge, sheet.context, Extent::Edge, every);
    add(kSenior, sheet.senior, Extent::Edge, every);
    layers_[kSenior] = offset(unite(layers_[kSenior]), -kSeamOverlap);
  }

  void add_land(const Sheet& sheet, const Relief& relief, const Surroundings& surroundings) {
    add(kLid, relief.shallow_tunnels(), Extent::Edge, every);
    add(kUndercroft, relief.low_bridges(), Extent::Edge, every);
    const Box crop = box_.grown(kCropMargin);
    layers_[layer_of(Cover::Yard)] = surroundings.forecourts;
    for (const auto& [cover, shape] : surroundings.areas)
      add_cropped(layers_[layer_of(cover)], shape->within(crop), crop);
    for (const std::uint32_t i : surroundings.paths) {
      const Way& path = site_.features().ways[i];
      add_cropped(layers_[layer_of(Cover::Footpath)], {ribbon(path.points, path.width / 2)}, crop);
    }
    fence_aprons(sheet);
  }

  [[nodiscard]] const Layers& layers() const { return layers_; }

 private:
  static bool every(std::uint32_t /*segment*/) { return true; }

  [[nodiscard]] bool has_walk(std::uint32_t segment) const {
    const Way& on = site_.way(segment);
    return !is_street(on.kind) || on.footpath_left + on.footpath_right > 0 || on.structure != Structure::Surface;
  }

  template <class Wanted>
  [[nodiscard]] Shape outlines(std::span<const std::uint32_t> segments, Extent extent, const Wanted& wanted) const {
    std::vector<std::uint32_t> chosen;
    std::copy_if(segments.begin(), segments.end(), std::back_inserter(chosen), wanted);
    Shape shape;
    if (chosen.empty()) return shape;
    for (const Run run : runs_of(chosen)) shape.push_back(ribbon(network_, run, extent));
    const auto has = [&](std::uint32_t segment) { return std::binary_search(chosen.begin(), chosen.end(), segment); };
    for (const std::uint32_t i : corners_) {
      const Corner& corner = network_.corners[i];
      // A corner is built like the lesser of its arms, but has a footpath if either does.
      const auto [a, b] = corner.segments;
      const bool included =
          extent == Extent::Edge ? has(a) || has(b) : has(site_.way(a).kind >= site_.way(b).kind ? a : b);
      if (included) shape.push_back(fillet(corner, extent));
    }
    return shape;
  }

  template <class Wanted>
  void add(Layer layer, std::span<const std::uint32_t> segments, Extent extent, const Wanted& wanted) {
    layers_[layer] = outlines(segments, extent, wanted);
  }

  /// Keeps car parks and malls off railways and the footpaths of public streets, and puts a kerb round them.
  void fence_aprons(const Sheet& sheet) {
    Shape& mall = layers_[layer_of(Cover::Mall)];
    Shape& car_park = layers_[layer_of(Cover::CarPark)];
    std::vector<Box> boxes;
    for (const Shape* apron : {&mall, &car_park}) {
      for (const Ring& ring : *apron) boxes.push_back(bounds_of(ring).grown(kKerbWidth));
    }
    if (boxes.empty()) return;
    const Shape kept = outlines(sheet.segments, Extent::Edge, [&](std::uint32_t segment) {
      const Station& station = network_.stations[segment];
      const WayClass kind = site_.way(segment).kind;
      if (!is_public(kind) || !has_walk(segment)) {
        if (kind != WayClass::Rail && std::abs(station.height - site_.landform().ground(station.at)) < kFlushRise)
          return false;
      }
      const Box bounds = network_.bounds(segment);
      return std::any_of(boxes.begin(), boxes.end(), [&](const Box& box) { return box.touches(bounds); });
    });
    const Shape fence = offset(kept, kKerbWidth - kSeamOverlap);
    mall = subtract(mall, fence);
    car_park = subtract(car_park, fence);
    Shape both = mall;
    both.insert(both.end(), car_park.begin(), car_park.end());
    layers_[kApronKerb] = offset(both, kKerbWidth);
  }

  const Site& site_;
  const Network& network_;
  Box box_;
  std::vector<std::uint32_t> corners_;
  Layers layers_;
};

/// Points of the centre line where a sloping surface twists, which its edges alone would not show.
void add_twists(const Network& network, const Sheet& sheet, std::vector<Vec2>& points) {
  for (const std::uint32_t segment : sheet.segments) {
    if (network.mode(segment) != Mode::Street) continue;
    const Station& station = network.stations[segment];
    const bool bends = network.lowest(segment) != network.highest(segment) && network.junction_at(segment) == kNone &&
                       glm::dot(network.direction(segment - 1), network.direction(segment)) < kStraightCosine;
    if (station.near_slope || bends) points.push_back(station.at);
    const Station& next = network.stations[segment + 1];
    if (next.near_slope && !network.starts_segment(segment + 1)) points.push_back(next.at);
  }
}

/// Points halfway to each kerb where streets of different slopes share a surface, which then bends across them.
void add_warps(const Site& site, const Sheet& sheet, std::vector<Vec2>& points) {
  const Network& network = site.network();
  const auto slope_of = [&](std::uint32_t segment) { return network.direction(segment) * network.grade(segment); };
  for (const std::uint32_t segment : sheet.segments) {
    const Station& station = network.stations[segment];
    if (!station.near_slope || network.mode(segment) != Mode::Street) continue;
    const bool warped = std::ranges::any_of(site.contacts().of(segment), [&](const Contact& contact) {
      return contact.relation == Relation::Level && network.mode(contact.other) == Mode::Street &&
             glm::distance(slope_of(segment), slope_of(contact.other)) > kWarpingSlope;
    });
    if (!warped) continue;
    const Vec2 middle = network.point(segment, 0.5);
    const Vec2 left = left_of(network.direction(segment));
    points.insert(points.end(),
                  {middle + left * (station.road[kLeft] / 2), middle - left * (station.road[kRight] / 2)});
  }
}

/// Points along the tile's border where a sloping street touches it, the same from either side.
void add_seams(const Network& network, const Sheet& sheet, const Box& box, std::vector<Vec2>& points) {
  for (const std::uint32_t segment : sheet.segments) {
    if (network.lowest(segment) == network.highest(segment) && !network.stations[segment].near_slope) continue;
    const Box reach = network.bounds(segment);
    for (const int axis : {0, 1}) {
      for (const double border : {box.min[axis], box.max[axis]}) {
        if (border < reach.min[axis] || border > reach.max[axis]) continue;
        const double first = std::floor((reach.min[1 - axis] - box.min[1 - axis]) / kSeamSpacing);
        Vec2 p(border);
        p[1 - axis] = box.min[1 - axis] + first * kSeamSpacing;
        for (; p[1 - axis] < reach.max[1 - axis] + kSeamSpacing; p[1 - axis] += kSeamSpacing) points.push_back(p);
      }
    }
  }
}

}  // namespace

Partition plan_of(const Site& site, const Box& box, const Sheet& sheet, const Relief& relief,
                  const Surroundings& surroundings) {
  const bool ground = sheet.carrier == Carrier::Ground;
  Planner planner(site, box);
  planner.add_streets(sheet);
  PartitionRules rules;
  if (ground) {
    planner.add_land(sheet, relief, surroundings);
    rules.extra_points = relief.grid();
  }
  add_twists(site.network(), sheet, rules.extra_points);
  add_warps(site, sheet, rules.extra_points);
  add_seams(site.network(), sheet, box, rules.extra_points);
  rules.region_of = [&](std::uint32_t bits) { return (ground ? ground_region({bits}) : deck_region({bits})).packed(); };
  rules.short_edge = kJointSpacing;
  rules.longest_edge = [&](std::uint8_t a, std::uint8_t b, const Box& edge) {
    const Region one = Region::unpack(a);
    const Region other = Region::unpack(b);
    const bool level = ground && site.level_in(edge);
    if (!level && ((one.driven() && other.shared) || (other.driven() && one.shared))) return kJointSpacing;
    return ground && !level ? Relief::kLongestEdge : kInfinity;
  };
  return partition(box, planner.layers(), rules);
}

}  // namespace bitumen
