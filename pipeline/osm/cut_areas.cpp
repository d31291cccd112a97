#include "pipeline/osm/cut_areas.hpp"

#include "pipeline/geometry/clip.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr size_t kMostWitnesses = 400;
/// Water may have this share of the other side's density of streets and buildings: piers, boats, rough outlines.
constexpr double kMostDryShare = 0.25;
/// Less of the level than this is taken for none.
constexpr double kLeastAreaShare = 1e-6;
constexpr double kShortGapMetres = 120;
constexpr double kCoastProbeMetres = 0.05;

template <class Item>
std::vector<Item> thinned(const std::vector<Item>& items) {
  std::vector<Item> few;
  for (size_t i = 0; i < items.size(); i += items.size() / kMostWitnesses + 1) few.push_back(items[i]);
  return few;
}

/// Places that are very likely dry land.
std::vector<Vec2> dry_places(const Findings& found) {
  std::vector<Vec2> places;
  for (const Building& building : found.buildings) places.push_back(building.footprint.front().front());
  for (const Way& way : found.ways) {
    if (way.structure != Structure::Surface || !is_street(way.kind)) continue;
    places.insert(places.end(), {way.points.front(), way.points.back()});
  }
  return thinned(places);
}

Shape other_side(const Shape& side, const Box& window) { return subtract({ring_of(window)}, side); }

/// A patch of land that lacks only a little of its outline is closed straight across. The banks of a river are not.
Outline with_short_gaps_closed(const CutArea& cut) {
  if (cut.area.cover == Cover::Water) return cut.outline;
  Outline outline{.rings = cut.outline.rings};
  for (const Polyline& chain : cut.outline.chains) {
    const bool short_gap = glm::distance(chain.front(), chain.back()) < kShortGapMetres;
    (short_gap && cut.outline.chains.size() == 1 ? outline.rings : outline.chains).push_back(chain);
  }
  return outline;
}

Shape likelier_side(const CutArea& cut, std::span<const Vec2> dry, const Survey& survey) {
  Shape side = one_side_of(with_short_gaps_closed(cut), survey.box, survey.world);
  const Vec2 size = survey.box.size();
  const double area_share = area(intersect(side, {ring_of(survey.box)})) / (size.x * size.y);
  if (cut.area.cover == Cover::Water || cut.area.cover == Cover::Wood) {
    const auto inside = std::count_if(dry.begin(), dry.end(), [&](Vec2 p) { return contains(side, p); });
    const double dry_share = static_cast<double>(inside) / static_cast<double>(std::max<size_t>(dry.size(), 1));
    // The density of dry places on each side, both scaled by the product of the two areas.
    const double here = dry_share * (1 - area_share);
    const double there = (1 - dry_share) * area_share;
    if (here < there * kMostDryShare) return side;
    if (there < here * kMostDryShare) return other_side(side, survey.world);
    const bool only_in_surround = area_share * (1 - area_share) < kLeastAreaShare;
    if (cut.area.cover == Cover::Water && !only_in_surround) return {};
  }
  return area_share < 0.5 ? side : other_side(side, survey.world);
}

/// Points just to the right of the coastline.
std::vector<Vec2> wet_places(const std::vector<WaterLine>& coasts, const Box& box) {
  std::vector<Vec2> places;
  for (const WaterLine& coast : coasts) {
    for (size_t i = 1; i < coast.points.size(); ++i) {
      const Vec2 a = coast.points[i - 1];
      const Vec2 run = coast.points[i] - a;
      const auto span = span_inside(box, a, a + run);
      if (!span || run == Vec2(0)) continue;
      places.push_back(a + run * (span->first + span->second) / 2.0 - left_of(glm::normalize(run)) * kCoastProbeMetres);
    }
  }
  return thinned(places);
}

}  // namespace

std::vector<Area> complete_cut_areas(const Findings& found, const Survey& survey) {
  if (found.cut_areas.empty()) return {};
  const std::vector<Vec2> dry = dry_places(found);
  std::vector<Area> areas(found.cut_areas.size());
  for_each_in_parallel(areas.size(), [&](size_t i) {
    areas[i] = found.cut_areas[i].area;
    areas[i].shape = likelier_side(found.cut_areas[i], dry, survey);
  });
  std::erase_if(areas, [](const Area& area) { return area.shape.empty(); });
  return areas;
}

std::optional<Area> sea_of(const std::vector<WaterLine>& coasts, const Survey& survey) {
  std::vector<Vec2> wet = wet_places(coasts, survey.box);
  if (wet.empty()) wet = wet_places(coasts, survey.world);
  if (wet.empty()) return std::nullopt;
  std::vector<Polyline> pieces;
  pieces.reserve(coasts.size());
  for (const WaterLine& coast : coasts) pieces.push_back(coast.points);
  Shape side = one_side_of(join_pieces(std::move(pieces)), survey.box, survey.world);
  const size_t inside = std::count_if(wet.begin(), wet.end(), [&](Vec2 p) { return contains(side, p); });
  if (inside * 2 < wet.size()) side = other_side(side, survey.world);
  if (side.empty()) return std::nullopt;
  return Area{.id = {OsmType::Way, coasts.front().id}, .cover = Cover::Water, .shape = std::move(side), .sea = true};
}

}  // namespace bitumen
