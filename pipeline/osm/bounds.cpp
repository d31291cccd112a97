#include "pipeline/osm/bounds.hpp"

#include <fmt/core.h>

#include <glm/trigonometric.hpp>

#include "formats/error.hpp"
#include "pipeline/osm/extract.hpp"
#include "pipeline/osm/limits.hpp"
#include "pipeline/osm/way_tags.hpp"

namespace bitumen {
namespace {

constexpr double kMetresPerDegree = 111'320;
constexpr double kSmallestSideMetres = 60;
/// The share of streets that may lie wholly beyond each side of an extract's core.
constexpr double kStrayShare = 0.03;
/// Streets are followed past the core by its own size, or by this many metres if that is more.
constexpr double kLeastReach = 1000;

Vec2 metres_per_degree(const GeoBounds& bounds) {
  const double latitude = std::min(std::abs(bounds.south + bounds.north) / 2, kMaxLatitudeDegrees);
  return {kMetresPerDegree * std::cos(glm::radians(latitude)), kMetresPerDegree};
}

Vec2 size_in_metres(const GeoBounds& bounds) {
  return Vec2(bounds.east - bounds.west, bounds.north - bounds.south) * metres_per_degree(bounds);
}

GeoBounds as_bounds(const Box& degrees) { return {degrees.min.x, degrees.min.y, degrees.max.x, degrees.max.y}; }

/// The extent of each street in degrees.
std::vector<Box> street_boxes(const Extract& extract) {
  std::vector<Box> boxes;
  for (const RawWay& way : extract.ways()) {
    const std::optional<WayClass> kind = way_class_of(Tags(way.tags));
    if (!kind || !is_street(*kind)) continue;
    Box box;
    const RawNode* node = nullptr;
    for (const std::int64_t id : way.nodes) {
      node = extract.find_node(id, node);
      if (node != nullptr) box.add({node->at.degrees().lon, node->at.degrees().lat});
    }
    if (!box.empty()) boxes.push_back(box);
  }
  return boxes;
}

/// The smallest box that nearly every street touches. A query returns whole ways that touch its box, so this is
/// close to the box that was asked for.
Box core_of(std::vector<Box> boxes) {
  const auto nth = boxes.begin() + static_cast<std::ptrdiff_t>(static_cast<double>(boxes.size()) * kStrayShare);
  Vec2 low;
  Vec2 high;
  for (int axis = 0; axis < 2; ++axis) {
    std::nth_element(boxes.begin(), nth, boxes.end(), [=](auto& a, auto& b) { return a.max[axis] < b.max[axis]; });
    low[axis] = nth->max[axis];
    std::nth_element(boxes.begin(), nth, boxes.end(), [=](auto& a, auto& b) { return a.min[axis] > b.min[axis]; });
    high[axis] = nth->min[axis];
  }
  return Box::around(low, high);
}

}  // namespace

Box in_degrees(const GeoBounds& bounds) { return {{bounds.west, bounds.south}, {bounds.east, bounds.north}}; }

GeoBounds grown(const GeoBounds& bounds, double metres) {
  const Vec2 margin = metres / metres_per_degree(bounds);
  return {bounds.west - margin.x, bounds.south - margin.y, bounds.east + margin.x, bounds.north + margin.y};
}

std::optional<GeoBounds> overlap(const GeoBounds& a, const GeoBounds& b) {
  const GeoBounds both{std::max(a.west, b.west), std::max(a.south, b.south), std::min(a.east, b.east),
                       std::min(a.north, b.north)};
  return both.west <= both.east && both.south <= both.north ? std::optional(both) : std::nullopt;
}

bool holds(const GeoBounds& bounds, LonLat place) {
  return place.lon >= bounds.west && place.lon <= bounds.east && place.lat >= bounds.south && place.lat <= bounds.north;
}

std::string to_text(const GeoBounds& bounds) {
  return fmt::format("{:.10g},{:.10g},{:.10g},{:.10g}", bounds.west, bounds.south, bounds.east, bounds.north);
}

std::optional<std::string> objection_to(const GeoBounds& bounds) {
  const double latitude = std::max(std::abs(bounds.south), std::abs(bounds.north));
  const double longitude = std::max(std::abs(bounds.west), std::abs(bounds.east));
  if (!std::isfinite(bounds.west + bounds.south + bounds.east + bounds.north)) return "is not four numbers";
  if (latitude > 90) return "has a latitude past 90; the order is W,S,E,N, with longitude first";
  if (longitude > 180 || (std::abs(bounds.east - bounds.west) > 350 && latitude < kMaxLatitudeDegrees)) {
    return "crosses longitude 180, which a level cannot; choose one side with --bbox";
  }
  if (bounds.west >= bounds.east || bounds.south >= bounds.north) return "is empty; the order is W,S,E,N";
  const Vec2 size = size_in_metres(bounds);
  if (std::max(size.x, size.y) > kMaxLevelSideMetres || size.x * size.y / 1e6 > kMaxLevelSquareKilometres) {
    return fmt::format(
        "is {:.0f} by {:.0f} km, past the limit of {} km a side and {} square km; choose a part with --bbox",
        size.x / 1e3, size.y / 1e3, kMaxLevelSideMetres / 1e3, kMaxLevelSquareKilometres);
  }
  if (latitude > kMaxLatitudeDegrees) return fmt::format("is past latitude {}, too near a pole", kMaxLatitudeDegrees);
  return std::nullopt;
}

void check_bounds(const GeoBounds& bounds) {
  if (const std::optional<std::string> objection = objection_to(bounds)) {
    throw DataError(fmt::format("the box {} {}", to_text(bounds), *objection));
  }
}

std::optional<GeoBounds> extent_of_streets(const Extract& extract) {
  const std::vector<Box> streets = street_boxes(extract);
  if (streets.empty()) return std::nullopt;
  const GeoBounds core = as_bounds(core_of(streets));
  const Vec2 core_size = size_in_metres(core);
  const GeoBounds reach = grown(core, std::max({kLeastReach, core_size.x, core_size.y}));
  Box degrees;
  for (const Box& street : streets) {
    if (const std::optional<GeoBounds> part = overlap(as_bounds(street), reach)) {
      degrees.add({part->west, part->south});
      degrees.add({part->east, part->north});
    }
  }
  const GeoBounds extent = as_bounds(degrees);
  const Vec2 size = size_in_metres(extent);
  const GeoBounds roomy = grown(extent, std::max(0.0, kSmallestSideMetres - std::min(size.x, size.y)) / 2);
  return overlap(roomy, {-180, -90, 180, 90});
}

}  // namespace bitumen
