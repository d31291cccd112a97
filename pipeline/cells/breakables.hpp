#pragma once

#include "pipeline/buildings/buildings.hpp"
#include "pipeline/cells/design.hpp"

namespace bitumen {

/// Meshes a level's buildings, and gives those that are destructible their cells.
class Breakables {
 public:
  /// Keeps references to the site and to `wanted`, which has been through `choose_destructibles`.
  Breakables(const Site& site, BuildingRules rules, Detail detail, const Destructibles& wanted)
      : site_(site), buildings_(site, std::move(rules), detail), wanted_(wanted) {}

  /// As `Buildings::build`. A destructible building has a chunk of its own, which the sheds of a tile share. One that
  /// is mapped and cannot be split stays solid, with a fault. Throws as `split_edifice` does.
  [[nodiscard]] std::vector<Chunk> build(const Tile& tile, Faults& faults, CellCount& count) const;

 private:
  [[nodiscard]] const Marking* marking_of(OsmId id) const;
  [[nodiscard]] const Edifice* edifice_of(OsmId id) const;
  [[nodiscard]] const Prefab& room_for(const Building& building) const;
  [[nodiscard]] std::optional<CellGraph> split(const Building& building, LoneBuilding& built, Faults& faults) const;

  const Site& site_;
  Buildings buildings_;
  const Destructibles& wanted_;
};

}  // namespace bitumen
