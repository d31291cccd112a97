#pragma once

#include <optional>
#include <vector>

#include "runtime/sim/body.hpp"
#include "runtime/sim/fleet.hpp"
#include "runtime/sim/hazard.hpp"
#include "runtime/sim/item.hpp"

namespace bitumen::sim {

inline constexpr double kKilometresAnHour = 3.6;  ///< in a metre a second

/// What a driver does in one step.
struct Controls {
  float throttle = 0;  ///< 0 to 1
  float brake = 0;     ///< 0 to 1; reverses once stopped
  float steer = 0;     ///< -1 for left to 1 for right; the car smooths it, so keys may give whole numbers
  bool drift = false;
  bool boost = false;
  bool reset = false;  ///< acts when it is first pressed
  bool use = false;    ///< the item; likewise
};

enum class Role : std::uint8_t { Player, Rival, Police, Traffic, Parked };

struct Wheel {
  float lift = 0;   ///< metres above its place at rest
  float steer = 0;  ///< to the right
  float roll = 0;   ///< forward
  bool grounded = false;
  glm::vec3 contact{0};
  glm::vec3 normal = kUp;
  Surface surface = Surface::Road;
  float skid = 0;  ///< 0 to 1: how dark a mark it leaves and how loudly it squeals
};

/// In seconds of boosting.
struct BoostMeter {
  static constexpr float kFirstLength = 3;
  static constexpr float kMostLength = 4 * kFirstLength;

  float length = kFirstLength;
  float charge = kFirstLength / 2;
  bool burning = false;

  void earn(float seconds) { charge = std::min(length, charge + seconds); }
  void reward_takedown() { charge = length = std::min(kMostLength, length + kFirstLength); }
};

/// `car_state.cpp` lists every member, to save and restore it.
struct Car {
  const CarModel* model = nullptr;
  Role role = Role::Traffic;
  Body body;
  std::array<Wheel, kCorners> wheels;
  Controls controls;   ///< those of the last step
  float steering = 0;  ///< the smoothed control
  float drift = 0;     ///< 0 when gripping, to 1 in a full drift
  float revs = 0;      ///< 0 to 1, for sound
  int gear = 1;        ///< -1 in reverse
  float pace = 1;      ///< scales power and top speed, for a mode to set
  BoostMeter boost;
  Kit kit;
  Plight plight;
  HazardsMet met{};

  Dents dents;
  std::vector<bool> shed;  ///< for each of the model's pieces, whether it has come off
  float damage = 0;        ///< 0 to 1
  bool wrecked = false;    ///< takes no controls until it is reset
  bool recovers = false;   ///< can be reset, and is when wrecked, as players and rivals are unless a mode says not
  bool brawls = false;     ///< takes damage fast, least on its nose, and is wrecked only when that is full
  float wrecked_seconds = 0;
  float ghost_seconds = 0;   ///< left after a reset, in which it passes through other cars
  float since_crash = 1e3F;  ///< seconds
  float since_player_hit = 1e3F;

  float odometer = 0;
  float race_metres = 0;  ///< how far along the race path it is; grows past a lap, and falls if it drives backwards
  int resets = 0;
  std::optional<size_t> prop;  ///< for a parked car, which of the level's props it is

  /// Whether it has no driver.
  [[nodiscard]] bool is_extra() const { return role == Role::Traffic || role == Role::Parked; }
  /// Whether it takes part in a battle.
  [[nodiscard]] bool races() const { return role == Role::Player || role == Role::Rival; }
  /// Of its tyres on a dry road.
  [[nodiscard]] float grip() const { return static_cast<float>(model->stats.grip * model->stats.grip_factor); }
  [[nodiscard]] float forward_speed() const { return dot(body.velocity, body.pose.forward()); }
  /// The angle by which it points to the right of where it is going.
  [[nodiscard]] float slip() const {
    return std::atan2(-dot(body.velocity, body.pose.right()), std::max(std::abs(forward_speed()), 1.0F));
  }
};

}  // namespace bitumen::sim
