#pragma once

#include <array>

#include "runtime/sim/world.hpp"

/// What a computer's driver makes of hazards, pick-ups and its item.
namespace bitumen::sim {

/// Metres above or below a road at which a thing is on another one.
inline constexpr float kOtherStorey = 3;

/// What is worth driving over, or round, within `sight` of a car that is `metres` along a course.
class Lures {
 public:
  Lures(const World& world, const Car& car, const Course& course, float metres, float sight);

  /// Of a line `offset` to the right of the course, in metres a second of speed.
  [[nodiscard]] float worth_at(float offset) const;

 private:
  struct Lure {
    float offset = 0;
    float reach = 0;  ///< to each side
    float worth = 0;
  };
  static constexpr size_t kMostHeeded = 24;

  std::array<Lure, kMostHeeded> lures_{};
  size_t count_ = 0;
};

/// Whether now is the time for the car's item. `open_road` says that it could go much faster.
bool should_use_item(const World& world, const Car& car, bool open_road);

/// What a driver wanted, unless smoke has blinded it. Then it holds the wheel where it was, and presses on.
Controls unless_blind(const Car& car, const Controls& wanted);

}  // namespace bitumen::sim
