#pragma once

#include <functional>

#include "runtime/sim/drivers.hpp"

namespace bitumen::sim {

struct Quarry {
  glm::vec3 position{0};
  glm::vec3 velocity{0};
};
inline Quarry quarry_of(const Car& car) { return {car.body.pose.position, car.body.velocity}; }

/// Drives straight at a quarry that it can see, and takes the streets to one that it cannot.
class Hunter : public Driver {
 public:
  using Choice = std::function<Quarry(const World& world, const Car& hunter)>;

  /// `ram` is the speed at which it means to hit. With none, it pulls up against a quarry that has stopped.
  Hunter(Choice choose, float ram) : choose_(std::move(choose)), ram_(ram) {}

  Controls drive(const World& world, const Car& car) override;

 private:
  void plan(const Level& level, const Car& car, glm::vec3 goal);
  [[nodiscard]] Controls charge(const Car& car, const Quarry& quarry) const;

  Choice choose_;
  float ram_;
  bool sees_ = false;
  int steps_ = 0;
  double plan_due_ = 0;
  int resets_ = 0;
  std::optional<Course> course_;
  std::optional<CourseDriver> driver_;
  Unsticker unsticker_;
};

}  // namespace bitumen::sim
