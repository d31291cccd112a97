#pragma once

#include <deque>
#include <map>
#include <random>

#include "runtime/sim/world.hpp"
#include "runtime/viewer/draw/frame.hpp"

namespace bitumen::viewer {

/// Radians by which each of a series is turned from the last, so that no two line up.
inline constexpr float kGoldenAngle = 2.39996;

/// A kind of particle.
struct Spray {
  Rgba colour;
  glm::vec2 radius;   ///< metres, at its birth and its end
  float life = 1;     ///< the most seconds
  float scatter = 0;  ///< metres a second, in any direction
  float rise = 0;     ///< m/s²
  float drag = 0;     ///< the share of its speed that it loses in a second
  bool glows = false;
  float streak = 0;  ///< seconds of its travel over which it is smeared
};

/// Adds a soft round spot that reaches `aside` and `along` each way from its middle.
void add_spot(std::vector<FlatVertex>& triangles, glm::vec3 middle, glm::vec3 aside, glm::vec3 along, Rgba colour);

/// Skid marks, sparks and smoke. They have no effect on the world.
class Effects {
 public:
  /// Takes in one step.
  void notice(const sim::World& world);
  /// The spray must outlive its particles. It is a chance of one for a `count` below 1.
  void emit(const Spray& spray, glm::vec3 position, glm::vec3 velocity, float count);
  /// `share` is how far through the last step the frame is.
  void add_to(Frame& frame, float share) const;

 private:
  struct Particle {
    const Spray* spray = nullptr;
    glm::vec3 position;
    glm::vec3 velocity;
    float life = 1;
    float age = 0;
  };
  /// The two ends of a line across a tyre's mark.
  using Tread = std::array<FlatVertex, 2>;
  using Treads = std::map<std::pair<sim::BodyId, size_t>, Tread>;

  float chance();
  void follow_tyres(const sim::Car& car, Treads& treads);
  void follow_engine(const sim::Car& car);
  void answer(const sim::Event& event, const sim::World& world);

  std::minstd_rand random_;
  std::vector<Particle> particles_;
  Treads treads_;
  std::deque<std::array<FlatVertex, 4>> marks_;
};

}  // namespace bitumen::viewer
