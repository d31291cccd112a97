#include "pipeline/terrain/landform.hpp"

namespace bitumen {
namespace {

constexpr double kBankHeight = 2;
constexpr double kIndexCell = 128;

BoxIndex index_waters(const Features& features) {
  std::vector<Box> boxes;
  boxes.reserve(features.areas.size());
  for (const Area& area : features.areas) boxes.push_back(area.cover == Cover::Water ? bounds_of(area.shape) : Box{});
  return {std::move(boxes), kIndexCell};
}

}  // namespace

Landform::Landform(const Features& features, Terrain terrain)
    : features_(features), terrain_(std::move(terrain)), waters_(index_waters(features)) {}

double Landform::ground(Vec2 p) const { return terrain_.height(p); }

std::optional<std::uint32_t> Landform::water_at(Vec2 p) const {
  for (const std::uint32_t area : waters_.find({p, p})) {
    if (contains(features_.areas[area].shape, p)) return area;
  }
  return std::nullopt;
}

double Landform::water_level(std::uint32_t /*area*/, Vec2 p) const { return ground(p) - kBankHeight; }

}  // namespace bitumen
