#pragma once

#include <algorithm>
#include <memory>

#include "formats/glb_writer.hpp"
#include "runtime/sim/world.hpp"
#include "tests/support/scratch.hpp"

namespace bitumen::sim {

inline constexpr Controls kFlatOut{.throttle = 1};
inline constexpr WorldSettings kBattle{.traffic = 0, .battle = true};

inline Pose northward(float x, float z) { return {{x, 0, z}}; }

/// A level made by hand: a plain of road, with the spawn at the origin and facing north.
struct Ground {
  Ground() {
    for (const std::string_view name : kSurfaceNames) {
      scene.materials.push_back({std::string(name), static_cast<Surface>(scene.materials.size())});
    }
    add_floor(Surface::Road, 0, -3000, 3000);
  }

  void add_quad(Surface surface, const std::array<glm::vec3, 4>& corners) {
    Primitive quad{static_cast<std::uint32_t>(surface), {}, {0, 1, 2, 0, 2, 3}};
    for (const glm::vec3 corner : corners) quad.vertices.push_back({corner, kUp, {0, 0}});
    scene.chunks.push_back({"part", Collision::Solid, {quad}});
  }
  void add_floor(Surface surface, float y, float north, float south) {
    add_quad(surface, {{{-3000, y, south}, {3000, y, south}, {3000, y, north}, {-3000, y, north}}});
  }
  /// Across the way north, with no thickness.
  void add_wall(float z, float height = 5, Surface surface = Surface::Wall) {
    add_quad(surface, {{{-500, 0, z}, {500, 0, z}, {500, height, z}, {-500, height, z}}});
  }
  void add_lane(const Path& path, const std::string& name = "", const std::vector<Turn>& turns = {}) {
    lanes.lanes.push_back({.name = name, .speed_limit = 14, .path = path, .turns = turns});
  }

  void drive_a(const CarStats& stats) {
    world.reset();
    fleet = make_fleet({box_car(stats)});
  }

  World& start(float speed = 0, WorldSettings settings = {.traffic = 0}) {
    world.reset();
    write_glb(scene, scratch.folder() / kLevelGlbFile);
    if (!lanes.lanes.empty()) scratch.write(kLanesFile, to_json(lanes));
    if (battle) scratch.write(kBattleFile, to_json(*battle));
    level = load_level(scratch.folder());
    world = std::make_unique<World>(level, fleet, fleet.pick(0), settings);
    world->place(player().body.id, level.spawn, speed);
    events.clear();
    return *world;
  }

  template <class Watch>
  void run(float seconds, const Controls& controls, const Watch& watch) {
    for (long step = std::lround(seconds / kStep); step > 0; --step) {
      world->step(controls);
      std::ranges::copy(world->events(), std::back_inserter(events));
      watch();
    }
  }
  void run(float seconds, const Controls& controls = {}) {
    run(seconds, controls, [] {});
  }
  void use(Item item) {
    player().kit.item = item;
    run(kStep, {.use = true});
  }

  [[nodiscard]] Car& player() const { return world->edit_player(); }
  [[nodiscard]] glm::vec3 position() const { return player().body.pose.position; }
  [[nodiscard]] long count(EventKind kind) const { return std::ranges::count(events, kind, &Event::kind); }

  Scratch scratch;
  Scene scene{.markers = {{"Spawn"}}};
  LaneGraph lanes;
  std::optional<BattlePlan> battle;
  Level level;
  Fleet fleet = make_fleet({});
  std::unique_ptr<World> world;
  std::vector<Event> events;
};

}  // namespace bitumen::sim
