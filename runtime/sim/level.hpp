#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/battle.hpp"
#include "formats/junctions.hpp"
#include "formats/lanes.hpp"
#include "formats/level_info.hpp"
#include "formats/ride.hpp"
#include "runtime/sim/course.hpp"
#include "runtime/sim/solids.hpp"
#include "runtime/sim/structures.hpp"

namespace bitumen::sim {

enum class PropKind : std::uint8_t { ParkedCar, Lamp, Bollard, Bin };

/// Furniture is an upright box that stands on its pose.
struct FurnitureSize {
  float width, height, mass;
};
constexpr FurnitureSize size_of(PropKind kind) {
  if (kind == PropKind::Lamp) return {0.25F, 7, 70};
  return kind == PropKind::Bollard ? FurnitureSize{0.22F, 1, 30} : FurnitureSize{0.6F, 1.05F, 20};
}

struct Prop {
  PropKind kind = PropKind::Bin;
  Pose pose;                  ///< on the ground; `seated` gives a parked car's
  std::uint32_t variety = 0;  ///< a parked car is `Fleet::pick(variety)`
};

/// A car's pose when it stands at a place on the ground.
Pose seated(const Pose& ground);

/// A place on a lane.
struct LaneSpot {
  size_t lane = 0;
  float metres = 0;
  float away = 0;  ///< from the point that was asked about
};

/// All that a level's folder holds. Nothing changes it once loaded, so many worlds on many threads may share it.
struct Level {
  std::filesystem::path folder;
  Asset asset;                    ///< to draw; leave out nodes that are `Collision::SolidUnseen`
  std::optional<LevelInfo> info;  ///< a hand-made level may have none
  LaneGraph lanes;
  std::vector<CrashEvent> events;
  BattlePlan battle;
  Pose spawn;  ///< on the ground
  std::optional<Route> race;
  std::vector<Prop> props;
  std::optional<tracks::Ride> ride;  ///< only a track has one

  Solids solids;
  Structures structures;
  std::optional<Course> race_course;
  std::vector<Route> lane_routes;  ///< for each lane
  Grid lane_grid, prop_grid;

  /// Each with its extent. Their geometry is not in `asset`.
  [[nodiscard]] std::span<const SectorEntry> sectors() const {
    return info ? info->sectors : std::span<const SectorEntry>();
  }
  [[nodiscard]] const Asset::Node* find_node(std::string_view name) const;
  /// The nearest lane within `reach` metres. Of lanes about as near, it prefers one that runs along `heading`.
  [[nodiscard]] std::optional<LaneSpot> nearest_lane(glm::vec3 point, glm::vec3 heading, float reach) const;
};

/// Needs only `level.glb`, with a `Spawn` and something solid. Throws `DataError`.
Level load_level(const std::filesystem::path& folder, AssetDetail detail = AssetDetail::Look);

}  // namespace bitumen::sim
