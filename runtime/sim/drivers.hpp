#pragma once

#include <optional>

#include "runtime/sim/overtaking.hpp"
#include "runtime/sim/world.hpp"

namespace bitumen::sim {

/// The controls that head a car for a point, and hold a speed.
Controls head_for(const Car& car, glm::vec3 target, float speed);

/// Backs a car out when it is getting nowhere, and resets it if that keeps failing.
class Unsticker {
 public:
  /// Takes what the driver wants, each step, and gives what to do.
  Controls filter(const Car& car, const Controls& wanted);

 private:
  float stalled_seconds_ = 0;
  float reversing_seconds_ = 0;
  int attempts_ = 0;
  glm::vec3 stuck_at_{0};
};

/// Drives a course as fast as its bends allow, and picks a way round other cars.
class CourseDriver : public Driver {
 public:
  /// One that means to win: it brakes late, boosts often, barges rivals aside and does not wait at lights.
  static std::unique_ptr<CourseDriver> racer(const Course& course);

  /// `daring` is the share of the car's grip that it uses. The course must outlive it.
  explicit CourseDriver(const Course& course, float daring = 0.7F) : course_(&course), daring_(daring) {}

  Controls drive(const World& world, const Car& car) override;
  [[nodiscard]] float metres() const { return metres_; }

 private:
  void locate(const Car& car);
  [[nodiscard]] float cornering_speed(const Car& car) const;

  const Course* course_;
  float daring_;
  Manners manners_;
  float patience_ = 25;      ///< seconds in a queue; these outlast a red light
  float boost_margin_ = 12;  ///< how much faster it must be able to go before it boosts
  float metres_ = 0;
  float offset_ = 0;  ///< to the right of the route
  float waited_ = 0;
  int resets_ = -1;  ///< the car's, when it was last located
  Unsticker unsticker_;
};

/// Takes the streets to the race path and laps it. In a level without one, it drives from one far street to another.
class Tourer : public Driver {
 public:
  Controls drive(const World& world, const Car& car) override;

 private:
  void plan(const World& world, const Car& car);

  std::optional<Course> approach_;
  std::optional<CourseDriver> driver_;
  int resets_ = 0;
};

}  // namespace bitumen::sim
