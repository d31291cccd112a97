#pragma once

#include <optional>

#include "formats/battle.hpp"
#include "runtime/sim/body.hpp"

namespace bitumen::sim {

/// What a car carries in a battle.
struct Kit {
  std::optional<Item> item;
  bool caught = false;      ///< the item is a boomerang that has come back
  float held_seconds = 0;   ///< for which it has had the item
  float boost_seconds = 0;  ///< left of a boost item, which spares the meter
  float fuel = 1;           ///< as a share of the tank
  float dry_seconds = 0;    ///< for which it has stood with none

  [[nodiscard]] bool is_low() const {
    constexpr float kLowFuel = 0.2F;
    return fuel < kLowFuel;
  }
};

/// A box that holds an item, or a can of fuel.
struct Pickup {
  static constexpr float kHeight = 0.9F;

  glm::vec3 position{0};  ///< of its middle, `kHeight` above the road
  bool is_can = false;
  float away_seconds = 0;  ///< until it is back, once taken
};

struct Car;
bool has_use_for(const Car& car, const Pickup& pickup);

/// A bomb or a boomerang in the air.
struct Missile {
  Item item = Item::Bomb;
  BodyId owner = kNobody;
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  bool last_throw = false;  ///< it will not be kept
  float age = 0;
  bool returning = false;
  BodyId victim = kNobody;  ///< the last car that it hit
};

}  // namespace bitumen::sim
