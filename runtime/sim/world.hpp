#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/sim/car.hpp"
#include "runtime/sim/charge.hpp"
#include "runtime/sim/level.hpp"

namespace bitumen::sim {

/// Seconds of the world's time in each step.
inline constexpr float kStep = 1.0F / 60;
/// Real seconds for which the player's crash is shown slowly.
inline constexpr float kSlowMotionSeconds = 1.3F;

/// Furniture that has left the level's list. Its pose is at its foot.
struct LooseProp {
  size_t prop = 0;
  Body body;
};

/// A piece that has come off a car. The body's pose carries the piece's vertices as the car's did.
struct LoosePanel {
  const CarModel* model = nullptr;
  size_t piece = 0;
  BodyId car = kNobody;
  Body body;
  float age = 0;
};

enum class EventKind : std::uint8_t {
  Impact,     ///< `car` hit `other` or the level; `strength` is the closing speed
  Scrape,     ///< each step that `car` slides along something; `strength` is the sliding speed
  Smash,      ///< `car` knocked over furniture
  Shed,       ///< `car` lost a panel
  Wreck,      ///< `car` crashed hard
  Blast,      ///< `car` blew up, or its bomb did
  Break,      ///< `car` broke cells of a building; `strength` is their tonnes
  Collapse,   ///< cells that `car` left with no support began to fall; `strength` is their tonnes
  Rubble,     ///< a piece of a building landed; `strength` is its speed
  Laid,       ///< `owner` left a `hazard`
  Entered,    ///< `car` drove into a `hazard` of `owner`
  PickedUp,   ///< `car` got an `item`
  Used,       ///< `car` used its `item`
  Struck,     ///< `car` was hit by the boomerang of `owner`
  RanDry,     ///< `car` burnt the last of its fuel
  Refuelled,  ///< `car` got more
  Lap,        ///< `car`, the player, finished a lap of a race
  Takedown,   ///< `car`, the player or the owner of a hazard or weapon, took down `other`
  NearMiss,   ///< `car`, the player, just missed `other`
  Reset       ///< `car` was put back on the road
};

struct Event {
  EventKind kind = EventKind::Impact;
  BodyId car = kNobody;
  BodyId other = kNobody;
  glm::vec3 position{0};
  glm::vec3 normal{0};  ///< the way that `car` was pushed
  float strength = 0;
  float damage = 0;        ///< that an impact added to `car`
  float dollars = 0;       ///< that the cells of a `Break` or a `Collapse` were worth
  BodyId owner = kNobody;  ///< nobody for a hazard that the level placed
  HazardKind hazard = HazardKind::Oil;
  Item item = Item::Boost;
};

class Demolition;
class World;

/// Whatever works a car's controls.
class Driver {
 public:
  virtual ~Driver() = default;
  virtual Controls drive(const World& world, const Car& car) = 0;
};

struct WorldSettings {
  static constexpr int kMostTraffic = 200;

  std::uint64_t seed = 1;
  int traffic = 24;     ///< the most cars, all near the player
  bool props = true;    ///< parked cars, furniture and the level's hazards
  bool battle = false;  ///< pick-ups and fuel
};

enum class Aspect : std::uint8_t { Green, Amber, Red };

/// One run of the simulation. The same settings and controls give the same run. The level and fleet must outlive it.
class World {
 public:
  /// The player starts at the level's spawn.
  World(const Level& level, const Fleet& fleet, const CarModel& player, const WorldSettings& settings);
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  /// Advances by `kStep`. References to cars, props, panels and events last until the next step or `add_car`.
  void step(const Controls& controls);

  [[nodiscard]] const Level& level() const;
  [[nodiscard]] const Fleet& fleet() const;
  [[nodiscard]] double seconds() const;
  /// Seconds of the world to show in each real second: below 1 in slow motion.
  [[nodiscard]] float time_scale() const;

  /// The player comes first.
  [[nodiscard]] std::span<const Car> cars() const;
  [[nodiscard]] const Car& player() const { return cars().front(); }
  [[nodiscard]] const Car* find_car(BodyId id) const;
  [[nodiscard]] std::span<const LooseProp> loose_props() const;
  [[nodiscard]] std::span<const LoosePanel> panels() const;
  /// Every slot of the pools, of which only some are `live`.
  [[nodiscard]] std::span<const Hazard> hazards() const;
  [[nodiscard]] std::span<const Pickup> pickups() const;
  [[nodiscard]] std::span<const Missile> missiles() const;
  /// Whether one of the level's props stands where the level put it. If not, it is in `cars` or `loose_props`, or gone.
  [[nodiscard]] bool prop_in_place(size_t prop) const;
  /// What is left of the destructible buildings.
  [[nodiscard]] const Demolition& demolition() const;
  /// What happened in the last step.
  [[nodiscard]] std::span<const Event> events() const;
  [[nodiscard]] Aspect aspect(const Light& light) const;
  /// Of the street under the player; empty if it has none.
  [[nodiscard]] std::string_view street_name() const;
  /// Whether the player is earning boost by driving against the traffic.
  [[nodiscard]] bool oncoming() const;

  /// For modes. Traffic and parked cars take no driver: a script may move one while its body is held, and once it is
  /// hit it slides to a stop.
  Car& add_car(const CarModel& model, Role role, const Pose& ground, std::unique_ptr<Driver> driver = nullptr);
  void remove_car(BodyId id);
  [[nodiscard]] std::span<Car> edit_cars();
  [[nodiscard]] Car& edit_player() { return edit_cars().front(); }
  [[nodiscard]] Car* edit_car(BodyId id);
  /// Stands a car at a place on the ground, going forward at `speed`.
  void place(BodyId id, const Pose& ground, float speed = 0);
  /// Places a car as a reset does: it passes through others for a moment, and its driver finds the way afresh.
  void recover(BodyId id, const Pose& ground);
  /// Leaves a hazard on the ground below a point, if there is any.
  void lay(HazardKind kind, glm::vec3 point, BodyId owner);
  void slow_motion(float real_seconds);
  /// Any blast calls this to break the buildings round it. They break in the next step.
  void break_cells(const Charge& charge);
  /// Adds to what happened in the last step.
  void add_event(const Event& event);

  struct State;

 private:
  std::unique_ptr<State> state_;
};

}  // namespace bitumen::sim
