#pragma once

#include <deque>
#include <vector>

#include "runtime/sim/random.hpp"
#include "runtime/sim/world.hpp"

namespace bitumen::sim {

/// Metres from the player beyond which everyday cars are taken away.
inline constexpr float kTrafficReach = 220;

/// The cars that go about their business near the player. Each is a held body on its lane until something hits it.
class Traffic {
 public:
  Traffic(std::uint64_t seed, int most_cars) : random_(seed), most_cars_(most_cars) {}

  void step(World& world);

 private:
  /// A lane, and the curve from it to the next.
  struct Leg {
    size_t lane;
    Route route;
    float stop;  ///< metres along the route
    float speed_limit;
    float turn_speed;
    std::optional<LaneSpot> next;
  };
  struct Trip {
    BodyId car;
    std::deque<Leg> legs;
    float metres = 0;  ///< along the first leg
    float speed = 0;
    float eagerness = 1;  ///< its share of the speed limit
    float waited = 0;
    BodyId blocker = kNobody;

    [[nodiscard]] Pose pose_ahead(float ahead) const;
  };

  Leg leg_from(const Level& level, const LaneSpot& spot);
  void try_to_add(World& world, float nearest);
  void plan_ahead(const Level& level, Trip& trip);
  [[nodiscard]] bool gives_way(const Trip& trip, BodyId other) const;
  float clear_road(const World& world, const Car& car, Trip& trip) const;
  static float lawful_speed(const World& world, const Car& car, const Trip& trip);
  void drive(World& world, Car& car, Trip& trip);

  Random random_;
  int most_cars_;
  bool started_ = false;
  std::vector<Trip> trips_;
};

}  // namespace bitumen::sim
