#pragma once

#include "runtime/sim/hunter.hpp"
#include "runtime/sim/mode.hpp"

namespace bitumen::sim {

/// Six cars in a ring, until one is left running.
class Derby : public Mode {
 public:
  static bool fits(const Level& level);

  void prepare(WorldSettings& settings) const override { settings.traffic = 0; }
  void start(World& world) override;
  Outcome judge(World& world) override;
  [[nodiscard]] std::unique_ptr<Driver> autopilot(const World& world) const override;
  [[nodiscard]] Status status(const World& world) const override;
  [[nodiscard]] Result result(const World& world, Outcome outcome) const override;

 private:
  struct Entrant {
    BodyId id = kNobody;
    float outside_seconds = 0;
    glm::vec3 way_in{0};  ///< where it was last inside, which is by the gate that it left through
  };

  [[nodiscard]] Quarry quarry(const World& world, const Car& car) const;
  [[nodiscard]] std::unique_ptr<Driver> make_driver(float ram) const;

  std::vector<Entrant> running_;  ///< the player first, and never taken out
  glm::vec3 centre_{0};
  float radius_ = 0;
  double bounty_ = 0;
};

}  // namespace bitumen::sim
