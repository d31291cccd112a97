#pragma once

#include "runtime/sim/physics.hpp"
#include "runtime/sim/random.hpp"
#include "runtime/sim/structures.hpp"

namespace bitumen::sim {

class Demolition;
class World;

/// A cell that has come away.
struct Fragment {
  CellId id;
  Pose pose;  ///< of its centre; unturned, it lies as it was built
  Pose last_pose;
  glm::vec3 velocity{0};
  glm::vec3 spin{0};
  float floor = 0;  ///< the height of the ground, or of the heap, that is under it
  int steps = 0;
  int bounces = 0;
};

/// The fragments of every building, in pools of a fixed size. They are too many for the physics, so each is a point
/// that bounces off the level. Cars plough through those that lie still.
class Debris {
 public:
  static constexpr size_t kMostFlying = 384;
  static constexpr size_t kMostRubble = 1024;
  /// The most `Rubble` events in a step, which bounds the dust and the noise.
  static constexpr int kMostLandings = 4;

  explicit Debris(std::uint64_t seed) : random_(seed) {}

  /// Adds some scatter and spin. Does nothing if the pool is full.
  void launch(CellId id, const Pose& pose, glm::vec3 velocity);
  /// Reports a landing, if this step has room for one more.
  void land(World& world, glm::vec3 position, float speed);
  /// Adds a contact for each fragment that falls on a car.
  void step(World& world, const Demolition& buildings, std::vector<Contact>& contacts);

  [[nodiscard]] std::span<const Fragment> flying() const { return flying_; }
  [[nodiscard]] std::span<const Fragment> rubble() const { return rubble_; }
  /// Changes whenever the rubble does.
  [[nodiscard]] std::uint32_t rubble_revision() const { return rubble_revision_; }

 private:
  glm::vec3 scatter(float most);
  void find_floor(const Solids& solids, Fragment& fragment) const;
  /// Returns whether it is still in the air.
  bool fly(World& world, const Demolition& buildings, Fragment& fragment);
  bool bounce(World& world, Fragment& fragment);
  void lay(const Fragment& fragment);
  void plough(World& world, Body& car);

  Random random_;
  std::vector<Fragment> flying_, rubble_;
  std::uint32_t rubble_revision_ = 0;
  int landings_ = 0;
};

}  // namespace bitumen::sim
