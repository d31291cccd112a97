#include "pipeline/terrain/landform.hpp"

#include "pipeline/osm/waters.hpp"
#include "pipeline/terrain/coast.hpp"
#include "pipeline/terrain/water_levels.hpp"

namespace bitumen {

Landform::Landform(const Features& features, Terrain terrain)
    : terrain_(std::move(terrain)),
      waters_(index_waters(features.areas)),
      levels_(features.areas.size(), -kBankHeight) {
  if (!flat()) fit_to_waters(features);
}

Landform::Landform(const Features& features, Fitted fitted)
    : terrain_(std::move(fitted.terrain)),
      waters_(index_waters(features.areas)),
      levels_(std::move(fitted.levels)),
      rivers_(std::move(fitted.rivers)) {}

Landform::Fitted Landform::within(const Box& box, std::span<const std::uint32_t> areas) const {
  Fitted part{terrain_.cropped(box), {}, rivers_.cropped(box)};
  for (const std::uint32_t area : areas) part.levels.push_back(levels_[area]);
  return part;
}

void Landform::fit_to_waters(const Features& features) {
  const double at_origin = terrain_.height({0, 0});
  for (const Area& area : features.areas) {
    if (area.sea) shape_coast(terrain_, area.shape, features.world());
  }
  levels_ = water_levels(features, waters_, terrain_);
  std::vector<const Shape*> rivers;
  for (std::uint32_t i = 0; i < features.areas.size(); ++i) {
    const Area& area = features.areas[i];
    if (area.cover == Cover::Water && !levels_[i]) rivers.push_back(&area.shape);
    if (!levels_[i] || area.sea) continue;
    // Some elevation data shows the bed of a lake, and a bridge must not follow it.
    const auto bank = static_cast<float>(*levels_[i] + kBankHeight);
    terrain_.for_each_node(bounds_of(area.shape), [&](glm::ivec2 node) {
      if (terrain_.at(node) < bank && waters_.covers(i, terrain_.position(node))) terrain_.at(node) = bank;
    });
  }
  const double shift = at_origin - terrain_.height({0, 0});
  terrain_.raise(shift);
  for (std::optional<double>& level : levels_) {
    if (level) *level += shift;
  }
  rivers_ = river_surface(rivers, terrain_);
}

double Landform::water_level(std::uint32_t area, Vec2 p) const {
  const std::optional<double>& level = levels_[area];
  return level ? *level : rivers_.height(p);
}

}  // namespace bitumen
