#pragma once

#include "runtime/viewer/fireworks.hpp"
#include "runtime/viewer/ride_camera.hpp"

namespace bitumen::viewer {

/// All that is seen and heard of a ride, besides the car: coins, fireworks and the camera. The mode must outlive it.
class RideShow {
 public:
  /// Throws `DataError` if the loading picture in the level's folder is broken.
  RideShow(const sim::Ride& ride, const std::filesystem::path& folder);

  /// Takes in one step, after `sounds` has.
  void notice(Effects& effects, Sounds& sounds, Camera& camera);
  Aim aim(float share, float seconds) { return camera_.follow(ride_, share, seconds); }
  void add_to(Frame& frame) const;
  /// The loading picture, or 0 if the folder has none.
  [[nodiscard]] GLuint poster() const { return poster_ ? GLuint{*poster_} : 0; }

 private:
  void notice_coins(Effects& effects, Sounds& sounds);
  void notice_pads(Sounds& sounds) const;

  const sim::Ride& ride_;
  Mesh coin_;
  std::optional<Texture> poster_;
  RideCamera camera_;
  Fireworks fireworks_;
  tracks::Motion last_;
  std::vector<bool> taken_;
};

}  // namespace bitumen::viewer
