#include "pipeline/osm/waters.hpp"

#include "pipeline/geometry/clip.hpp"

namespace bitumen {
namespace {

constexpr double kSmallestPoolSquareMetres = 200;
constexpr double kIndexCell = 128;

bool comes_near(const Way& way, const Shape& shape) {
  if (contains(shape, way.points.front())) return true;
  const Box reach = bounds_of(shape).grown(way.width);
  for (size_t i = 1; i < way.points.size(); ++i) {
    if (!Box::around(way.points[i - 1], way.points[i]).touches(reach)) continue;
    bool near = false;
    for_each_edge(shape, [&](Vec2 a, Vec2 b) {
      near = near || closest_approach(way.points[i - 1], way.points[i], a, b).distance < way.width / 2;
    });
    if (near) return true;
  }
  return false;
}

/// Overlapping pieces that cover a channel wherever its centre line is not already in water.
Shape dry_stretches(const WaterLine& channel, const ShapeIndex& waters, const Box& world) {
  Shape pieces;
  for (size_t i = 1; i < channel.points.size(); ++i) {
    const Vec2 a = channel.points[i - 1];
    const Vec2 b = channel.points[i];
    const auto span = span_inside(world, a, b);
    if (a == b || !span || waters.first_at(glm::mix(a, b, (span->first + span->second) / 2))) continue;
    const Vec2 ahead = glm::normalize(b - a) * channel.width / 2.0;
    const Vec2 left = left_of(ahead);
    // Pointed ends fill the outside of each bend.
    pieces.push_back({a - ahead, a - left, b - left, b + ahead, b + left, a + left});
  }
  return pieces;
}

}  // namespace

std::vector<Area> pools_clear_of_streets(std::vector<Area> pools, const std::vector<Way>& ways) {
  std::erase_if(pools, [](const Area& pool) { return area(pool.shape) < kSmallestPoolSquareMetres; });
  if (pools.empty()) return pools;
  std::vector<Box> boxes;
  boxes.reserve(pools.size());
  for (const Area& pool : pools) boxes.push_back(bounds_of(pool.shape));
  const BoxIndex index(boxes, kIndexCell);
  for (const Way& way : ways) {
    if (!is_street(way.kind)) continue;
    index.for_each(bounds_of(way.points).grown(way.width), [&](std::uint32_t pool) {
      if (comes_near(way, pools[pool].shape)) pools[pool].shape.clear();
    });
  }
  std::erase_if(pools, [](const Area& pool) { return pool.shape.empty(); });
  return pools;
}

std::vector<Area> channels_without_banks(const std::vector<WaterLine>& channels, const std::vector<Area>& areas,
                                         const Box& world) {
  if (channels.empty()) return {};
  const ShapeIndex waters = index_waters(areas);
  std::vector<Area> result;
  for (const WaterLine& channel : channels) {
    Shape shape = intersect(dry_stretches(channel, waters, world), {ring_of(world)});
    if (shape.empty()) continue;
    result.push_back({.id = {OsmType::Way, channel.id},
                      .cover = Cover::Water,
                      .shape = std::move(shape),
                      .name = channel.name,
                      .flowing = true});
  }
  return result;
}

ShapeIndex index_waters(const std::vector<Area>& areas) {
  std::vector<const Shape*> shapes;
  shapes.reserve(areas.size());
  for (const Area& area : areas) shapes.push_back(area.cover == Cover::Water ? &area.shape : nullptr);
  return ShapeIndex(shapes);
}

}  // namespace bitumen
