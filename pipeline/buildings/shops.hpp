#pragma once

#include "pipeline/buildings/block.hpp"
#include "pipeline/geometry/mesh_builder.hpp"
#include "pipeline/streets/site.hpp"
#include "pipeline/style/building_rules.hpp"

namespace bitumen {

struct Wall {
  Vec2 from;
  Vec2 to;
};

/// Hangs shopfronts and awnings on the walls of one building that face a street.
class Shops {
 public:
  /// Keeps references to the mesh, the site, the index of its buildings and the rules.
  Shops(MeshBuilder& mesh, const Site& site, const BoxIndex& footprints, const BuildingRules& rules, std::int64_t id,
        BuildingUse use);

  /// `block.top` is the top of its walls. Returns the longest wall that was given shops.
  std::optional<Wall> add(const Block& block);

 private:
  struct Row;

  [[nodiscard]] bool is_indoors(Vec2 p) const;
  bool add_row(const Wall& wall, const Block& block, bool any_street);
  void add_awnings(const Row& row, double gap);
  void add_awning(Vec2 a, Vec2 b, double ground, double depth, std::int64_t seed);

  MeshBuilder& mesh_;
  const Site& site_;
  const BoxIndex& footprints_;
  const BuildingRules& rules_;
  std::int64_t id_;
  BuildingUse use_;
  std::vector<Wall> taken_;
};

}  // namespace bitumen
