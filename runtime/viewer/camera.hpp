#pragma once

#include "runtime/sim/car.hpp"
#include "runtime/sim/demolition.hpp"
#include "runtime/viewer/draw/view.hpp"

namespace bitumen::viewer {

enum class CameraKind : std::uint8_t { Chase, Bonnet, TopDown, Free, Aerial };

/// How the free camera is flown.
struct Flight {
  glm::vec3 move{0};  ///< right, up and forward, each from -1 to 1
  glm::vec2 turn{0};  ///< radians to the right and up in this frame
  bool fast = false;
};

/// Where a mode would have the chase camera.
struct Aim {
  glm::vec3 eye{0};
  glm::vec3 forward{0, 0, -1};
};

class Camera {
 public:
  /// Keeps up with a car that is drawn at `pose`, and stays out of walls. The free camera stays where it is.
  void follow(const sim::Car& car, const sim::Pose& pose, const sim::Solids& solids, float seconds,
              const std::optional<Aim>& aim = {}, const sim::Demolition* buildings = nullptr);
  void fly(const Flight& flight, const sim::Solids& solids, float seconds);
  /// `strength` is from 0 to 1.
  void shake(float strength) { shaking_ = std::max(shaking_, strength); }
  /// Jumps to the car at the next `follow`, with no swing.
  void cut() { heading_ = glm::vec3(0); }
  void set_kind(CameraKind kind) { kind_ = kind; }
  /// Chase, bonnet, top-down and free, in turn.
  void next_kind();

  [[nodiscard]] CameraKind kind() const { return kind_; }
  [[nodiscard]] const View& view() const { return view_; }

 private:
  void chase(const sim::Car& car, const sim::Pose& pose, const sim::Solids& solids, float seconds,
             const sim::Demolition* buildings);
  /// Follows on from `chase`, whose view stands under a roof.
  void look_down(const sim::Car& car, const sim::Pose& pose, const sim::Solids& solids, float seconds);

  CameraKind kind_ = CameraKind::Chase;
  View view_;
  glm::vec3 heading_{0};
  float rush_ = 0;             ///< from 0 at rest to 1 in a boost at top speed
  float room_ = 1;             ///< the share of the boom's length that walls leave
  float covered_seconds_ = 0;  ///< for which the car has been under a roof
  float shaking_ = 0;
  float clock_ = 0;
};

/// From `from` toward `at`, with its altitude measured.
View view_between(glm::vec3 from, glm::vec3 at, const sim::Solids& solids);
/// From the south and high up, taking in `radius` metres round `at`.
View aerial_view(glm::vec3 at, float radius);

}  // namespace bitumen::viewer
