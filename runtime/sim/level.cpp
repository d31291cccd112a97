#include "runtime/sim/level.hpp"

#include <fmt/core.h>
#include <tbb/parallel_invoke.h>

#include <algorithm>

#include "formats/car.hpp"
#include "formats/cell_index.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/level_folder.hpp"
#include "runtime/sim/jumps.hpp"
#include "runtime/sim/sector_solids.hpp"

namespace bitumen::sim {
namespace {

constexpr float kLaneCellMetres = 30;
constexpr float kPropCellMetres = 15;
constexpr float kLongestRace = 200'000;

std::optional<PropKind> prop_kind(std::string_view name) {
  constexpr std::array<std::string_view, 4> kPrefixes = {"PP_", "SL_", "BO_", "WB_"};
  const auto* found = std::ranges::find(kPrefixes, name.substr(0, kPrefixes[0].size()));
  if (found == kPrefixes.end()) return std::nullopt;
  return static_cast<PropKind>(found - kPrefixes.begin());
}

/// A marker that was placed by hand may float, or be a little sunk.
glm::vec3 on_ground(const Solids& solids, glm::vec3 point) {
  constexpr float kSunk = 0.5F;
  constexpr float kFloating = 3;
  const auto ground = solids.cast(point + kUp * kSunk, point - kUp * kFloating);
  return ground ? ground->point : point;
}

Pose pose_of(const Solids& solids, const Marker& marker) {
  return facing(on_ground(solids, marker.position), marker.forward);
}

void index_props(Level& level) {
  constexpr std::uint32_t kScatter = 2654435761;  // Knuth's multiplier, so that neighbours are not in the fleet's order
  std::vector<Bounds> boxes;
  for (const Asset::Node& node : level.asset.nodes) {
    const auto kind = prop_kind(node.marker.name);
    if (!kind || node.mesh) continue;
    const std::uint32_t variety = static_cast<std::uint32_t>(level.props.size()) * kScatter >> 8;
    Marker marker = node.marker;
    if (kind != PropKind::ParkedCar) marker.forward.y = 0;  // Furniture stands upright on a slope.
    // To look under each prop of a sectored level would be to read all of it.
    const Pose pose = level.sectors().empty() ? pose_of(level.solids, marker) : facing(marker.position, marker.forward);
    level.props.push_back({*kind, pose, variety});
    boxes.push_back(Bounds::around(level.props.back().pose.position, 0));
  }
  level.prop_grid = Grid(std::move(boxes), kPropCellMetres);
}

void index_lanes(Level& level) {
  std::vector<Bounds> boxes;
  for (const Lane& lane : level.lanes.lanes) {
    level.lane_routes.emplace_back(lane.path, false);
    boxes.push_back(Bounds::around(lane.path.front(), 0));
    for (const glm::dvec3& point : lane.path) boxes.back().add(point);
  }
  level.lane_grid = Grid(std::move(boxes), kLaneCellMetres);
}

Path race_path(const Level& level) {
  const Asset::Node* node = level.find_node("RacePath");
  if (node == nullptr) return {};
  Path path;
  for (const size_t child : node->children) path.push_back(level.asset.nodes[child].marker.position);
  if (path.empty() && node->mesh) {
    for (const glm::vec3 point : level.asset.meshes[*node->mesh].line)
      path.emplace_back(node->world * glm::dvec4(point, 1));
  }
  for (glm::dvec3& point : path) point = on_ground(level.solids, point);
  return path;
}

/// A world remembers what it has broken, so cells do not come and go with their sectors.
void add_cells_of_sectors(Level& level) {
  if (const std::filesystem::path index = level.folder / kCellIndexFile; !level.sectors().empty() && exists(index)) {
    return level.structures.add(read_cell_index(index), index);
  }
  for (const SectorEntry& sector : level.sectors()) {
    if (sector.has_cells)
      level.structures.add(read_sector(level.folder, sector, AssetDetail::Outline), level.folder / sector.file);
  }
}

/// An index that another tool wrote may give only the file.
void complete(const std::filesystem::path& folder, SectorEntry& sector) {
  if (!exists(folder / sector.file)) throw_file_error(folder / sector.file, "read");
  if (sector.extent) return;
  const Asset asset = read_sector(folder, sector, AssetDetail::Outline);
  const Bounds extent = patch_of(asset).grid.extent();
  sector.has_cells = std::ranges::any_of(asset.nodes, [](const Asset::Node& node) { return !node.cells.empty(); });
  sector.extent = {extent.low, extent.high};
}

/// Works out the rest from what the files hold.
void index_level(Level& level) {
  const auto fault = [&](std::string_view what) {
    return DataError(fmt::format("{}: {}", (level.folder / kLevelGlbFile).string(), what));
  };
  level.solids = Solids(patch_of(level.asset), stream_solids(level.folder, level.sectors()));
  level.structures.add(level.asset, level.folder / kLevelGlbFile);
  add_cells_of_sectors(level);
  if (level.solids.empty()) throw fault("nothing is solid; end the ground's name with -col");
  const Asset::Node* spawn = level.find_node("Spawn");
  if (spawn == nullptr) throw fault("has no node named Spawn, where the player would start");
  level.spawn = pose_of(level.solids, spawn->marker);
  index_props(level);
  index_lanes(level);
  const Path path = race_path(level);
  if (path.size() < 3) return;
  level.race.emplace(path, true);
  if (level.race->length() > kLongestRace) throw fault(fmt::format("RacePath is longer than {} m", kLongestRace));
  survey_jumps(level, level.race_course.emplace(survey(level, *level.race)));
}

}  // namespace

Pose seated(const Pose& ground) {
  return {ground.to_world(kUp * static_cast<float>(kCarOriginHeight)), ground.rotation};
}

const Asset::Node* Level::find_node(std::string_view name) const {
  const auto found = std::ranges::find_if(asset.nodes, [&](const auto& node) { return node.marker.name == name; });
  return found == asset.nodes.end() ? nullptr : &*found;
}

std::optional<LaneSpot> Level::nearest_lane(glm::vec3 point, glm::vec3 heading, float reach) const {
  constexpr float kHeadingWorth = 4;  // metres
  constexpr float kHeightWorth = 3;   // so that the street below a bridge is not taken for the bridge
  std::optional<LaneSpot> best;
  float best_cost = 0;
  lane_grid.each_in(Bounds::around(point, reach), [&](size_t lane) {
    const Route& route = lane_routes[lane];
    const float metres = route.nearest(point);
    const glm::vec3 at = route.at(metres);
    const float away = distance(at, point);
    const float cost =
        away + kHeightWorth * std::abs(at.y - point.y) - kHeadingWorth * dot(heading, unit(route.at(metres + 1) - at));
    if (away > reach || (best && cost >= best_cost)) return;
    best = LaneSpot{lane, metres, away};
    best_cost = cost;
  });
  return best;
}

Level load_level(const std::filesystem::path& folder, AssetDetail detail) {
  Level level{.folder = folder};
  {
    const FolderLock lock(folder, FolderLock::Use::Read);
    tbb::parallel_invoke([&] { level.asset = read_asset(folder / kLevelGlbFile, detail); },
                         [&] {
                           if (exists(folder / kLevelInfoFile)) level.info = read_level_info(folder / kLevelInfoFile);
                           if (exists(folder / tracks::kRideFile))
                             level.ride = tracks::read_ride(folder / tracks::kRideFile);
                           if (exists(folder / kLanesFile)) level.lanes = read_lanes(folder / kLanesFile);
                           if (exists(folder / kBattleFile)) level.battle = read_battle(folder / kBattleFile);
                           if (exists(folder / kJunctionsFile)) level.events = read_junctions(folder / kJunctionsFile);
                         });
  }
  if (level.info) {
    for (SectorEntry& sector : level.info->sectors) complete(folder, sector);
  }
  index_level(level);
  return level;
}

}  // namespace bitumen::sim
