#pragma once

#include "runtime/viewer/garage.hpp"

namespace bitumen::viewer {

/// Where a body is drawn, `share` of the way through the last step.
inline sim::Pose drawn_pose(const sim::Body& body, float share) { return blend(body.last_pose, body.pose, share); }

/// Turns the cars, panels and furniture of one world into actors.
class Cast {
 public:
  explicit Cast(Garage& garage);

  /// Adds all that is near the frame's eye. The meshes last until the next call.
  void add_to(Frame& frame, const sim::World& world, float share);
  /// Leaves out a ghost that is on top of the eye or the player.
  void add_ghost(Frame& frame, const sim::Car& ghost, const sim::Car& player, float share);

 private:
  struct Wreckage {
    std::pair<std::uint32_t, std::vector<bool>> shape;
    Mesh mesh;
  };

  const Mesh& mesh_of(const sim::Car& car);
  Actor actor_of(const sim::Prop& prop, const sim::Pose& pose, const sim::Fleet& fleet);

  Garage& garage_;
  std::map<sim::PropKind, Mesh> furniture_;
  std::map<sim::BodyId, Wreckage> battered_;
};

}  // namespace bitumen::viewer
