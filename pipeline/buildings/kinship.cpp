#include "pipeline/buildings/kinship.hpp"

#include <optional>

#include "pipeline/buildings/footprint.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kIndexCell = 48;

struct Neighbours {
  std::optional<std::uint32_t> outline;
  std::vector<std::uint32_t> flush;  ///< larger buildings with a wall in the plane of one of this one's
};

/// The smallest outline around a part's middle.
std::optional<std::uint32_t> outline_around(Vec2 middle, std::span<const Building> buildings, const BoxIndex& index) {
  std::optional<std::uint32_t> best;
  index.for_each({middle, middle}, [&](std::uint32_t other) {
    const Building& outline = buildings[other];
    if (outline.part || !contains(outline.footprint, middle)) return;
    if (!best || area(outline.footprint) < area(buildings[*best].footprint)) best = other;
  });
  return best;
}

std::uint32_t root_of(std::vector<Kinship>& kin, std::uint32_t building) {
  while (kin[building].facade_from != building) {
    building = kin[building].facade_from = kin[kin[building].facade_from].facade_from;
  }
  return building;
}

void share_facade(std::vector<Kinship>& kin, std::uint32_t taker, std::uint32_t giver) {
  const std::uint32_t root = root_of(kin, giver);
  kin[root_of(kin, taker)].facade_from = root;
}

std::vector<Box> boxes_of(std::span<const Building> buildings) {
  std::vector<Box> boxes(buildings.size());
  for (size_t i = 0; i < boxes.size(); ++i) boxes[i] = bounds_of(buildings[i].footprint);
  return boxes;
}

}  // namespace

BoxIndex index_buildings(std::span<const Building> buildings) { return {boxes_of(buildings), kIndexCell}; }

std::vector<Kinship> find_kinship(std::span<const Building> buildings, const BoxIndex& index) {
  const auto count = static_cast<std::uint32_t>(buildings.size());
  const std::vector<Box> boxes = boxes_of(buildings);
  const auto rank = [&](std::uint32_t i) { return std::pair{boxes[i].size().x + boxes[i].size().y, i}; };

  std::vector<Kinship> kin(count);
  std::vector<Neighbours> neighbours(count);
  for_each_in_batches(count, [&](std::uint32_t i) {
    const Shape& footprint = buildings[i].footprint;
    kin[i] = {.middle = middle_of(footprint), .facade_from = i};
    if (buildings[i].part) neighbours[i].outline = outline_around(kin[i].middle, buildings, index);
    if (neighbours[i].outline) return;
    index.for_each(boxes[i], [&](std::uint32_t other) {
      if (other != i) kin[i].alone = false;
      if (rank(other) > rank(i) && share_a_facade(buildings[other].footprint, footprint)) {
        neighbours[i].flush.push_back(other);
      }
    });
  });

  for (std::uint32_t i = 0; i < count; ++i) {
    if (const auto outline = neighbours[i].outline) {
      kin[i].held = true;
      kin[*outline].parts.push_back(i);
      share_facade(kin, i, *outline);
    }
  }
  for (std::uint32_t i = 0; i < count; ++i) {
    for (const std::uint32_t other : neighbours[i].flush) {
      const std::uint32_t whole = neighbours[other].outline.value_or(other);
      if (whole == i) continue;
      share_facade(kin, i, other);
      kin[i].flush = kin[whole].flush = true;
    }
  }
  for (std::uint32_t i = 0; i < count; ++i) kin[i].facade_from = root_of(kin, i);
  return kin;
}

}  // namespace bitumen
